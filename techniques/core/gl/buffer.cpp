#include "core/gl/buffer.hpp"

namespace shadowlab::gl {

Buffer::Buffer(const void* items, size_t count, size_t stride)
    : count_(static_cast<GLsizei>(count)), stride_(static_cast<GLsizei>(stride)) {
    GLuint id = 0;
    glCreateBuffers(1, &id);
    const auto destroy = [](GLuint name) { glDeleteBuffers(1, &name); };
    handle_ = Handle(id, destroy, count * stride);
    glNamedBufferData(id, static_cast<GLsizeiptr>(count * stride), items, GL_STATIC_DRAW);
}

Handle make_vertex_array(std::initializer_list<Attribute> attributes, const Buffer& indices) {
    GLuint id = 0;
    glCreateVertexArrays(1, &id);
    GLuint location = 0;
    for (const Attribute& attribute : attributes) {
        const GLboolean normalised = attribute.type == GL_FLOAT ? GL_FALSE : GL_TRUE;
        glEnableVertexArrayAttrib(id, location);
        glVertexArrayVertexBuffer(id, location, attribute.buffer.id(), 0, attribute.buffer.stride());
        glVertexArrayAttribFormat(id, location, attribute.components, attribute.type, normalised, attribute.offset);
        ++location;
    }
    glVertexArrayElementBuffer(id, indices.id());
    return {id, [](GLuint name) { glDeleteVertexArrays(1, &name); }};
}

}  // namespace shadowlab::gl
