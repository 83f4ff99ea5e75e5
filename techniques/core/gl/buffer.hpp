#pragma once

#include <initializer_list>
#include <vector>

#include "core/gl/handle.hpp"

namespace shadowlab::gl {

/// A buffer whose contents are given once.
class Buffer {
public:
    Buffer() = default;
    template <class T>
    explicit Buffer(const std::vector<T>& items) : Buffer(items.data(), items.size(), sizeof(T)) {}

    GLuint id() const { return handle_.id(); }
    GLsizei count() const { return count_; }
    GLsizei stride() const { return stride_; }

private:
    Buffer(const void* items, size_t count, size_t stride);

    Handle handle_;
    GLsizei count_ = 0;
    GLsizei stride_ = 0;
};

/// One input of a vertex shader. Integer types are read as 0 to 1.
struct Attribute {
    const Buffer& buffer;
    GLint components = 3;
    GLenum type = GL_FLOAT;
    GLuint offset = 0;
};

/// Attributes take their locations from their order.
Handle make_vertex_array(std::initializer_list<Attribute> attributes, const Buffer& indices = {});

}  // namespace shadowlab::gl
