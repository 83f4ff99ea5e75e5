#include "core/gl/texture.hpp"

#include <algorithm>
#include <bit>

namespace shadowlab::gl {
namespace {

size_t texel_bytes(GLenum format) {
    switch (format) {
        case GL_R8: return 1;
        case GL_RG8:
        case GL_R16F:
        case GL_RGB565:
        case GL_DEPTH_COMPONENT16: return 2;
        case GL_RG32F:
        case GL_RG32UI:
        case GL_RGBA16:
        case GL_RGBA16F:
        case GL_DEPTH32F_STENCIL8: return 8;
        case GL_RGBA32F:
        case GL_RGBA32UI: return 16;
        default: return 4;
    }
}

void destroy(GLuint texture) {
    glDeleteTextures(1, &texture);
}

}  // namespace

int TextureShape::levels() const {
    return mipmapped ? static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y)))) : 1;
}

size_t TextureShape::bytes() const {
    const size_t top_level = texel_bytes(format) * size.x * size.y * std::max(layers, 1);
    return mipmapped ? top_level * 4 / 3 : top_level;
}

Texture::Texture(const TextureShape& shape) : shape_(shape) {
    GLuint id = 0;
    glCreateTextures(shape.target(), 1, &id);
    handle_ = Handle(id, destroy, shape.bytes());
    if (shape.layers > 0) {
        glTextureStorage3D(id, shape.levels(), shape.format, shape.size.x, shape.size.y, shape.layers);
    } else {
        glTextureStorage2D(id, shape.levels(), shape.format, shape.size.x, shape.size.y);
    }
}

void Texture::reshape(const TextureShape& shape) {
    if (shape == shape_) return;
    *this = Texture();  // Free the old one first, so that both are never held at once.
    *this = Texture(shape);
}

Texture Texture::viewed_as(GLenum format) const {
    GLuint view_id = 0;
    glGenTextures(1, &view_id);  // A view needs a name that has no texture yet.
    glTextureView(view_id, GL_TEXTURE_2D, id(), format, 0, 1, 0, 1);
    Texture view;
    view.shape_ = {format, size()};
    view.handle_ = Handle(view_id, destroy);
    return view;
}

void Texture::upload(GLenum format, GLenum type, const void* pixels) {
    glTextureSubImage2D(id(), 0, 0, 0, size().x, size().y, format, type, pixels);
    if (shape_.mipmapped) glGenerateTextureMipmap(id());
}

Handle make_sampler(const Sampling& sampling) {
    GLuint id = 0;
    glCreateSamplers(1, &id);
    const auto set = [id](GLenum name, GLenum value) { glSamplerParameteri(id, name, static_cast<GLint>(value)); };
    set(GL_TEXTURE_MIN_FILTER, sampling.filter);
    set(GL_TEXTURE_MAG_FILTER, sampling.filter == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    set(GL_TEXTURE_WRAP_S, sampling.wrap);
    set(GL_TEXTURE_WRAP_T, sampling.wrap);
    if (sampling.compare != GL_NONE) {
        set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        set(GL_TEXTURE_COMPARE_FUNC, sampling.compare);
    }
    if (sampling.anisotropic && GLAD_GL_EXT_texture_filter_anisotropic) set(GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    return {id, [](GLuint name) { glDeleteSamplers(1, &name); }};
}

}  // namespace shadowlab::gl
