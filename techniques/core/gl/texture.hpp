#pragma once

#include <glm/glm.hpp>
#include <vector>

#include "core/gl/handle.hpp"

namespace shadowlab::gl {

struct TextureShape {
    GLenum format = GL_RGBA8;
    glm::ivec2 size{0};
    int layers = 0;  ///< Zero for a plain 2D texture; one or more for an array.
    bool mipmapped = false;

    GLenum target() const { return layers > 0 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D; }
    int levels() const;
    size_t bytes() const;
    bool operator==(const TextureShape&) const = default;
};

class Texture {
public:
    Texture() = default;
    explicit Texture(const TextureShape& shape);

    /// Makes it anew, with undefined contents, unless it has this shape already.
    void reshape(const TextureShape& shape);

    /// The same memory, read in another format of that size. For a plain 2D texture.
    Texture viewed_as(GLenum format) const;

    void upload(GLenum format, GLenum type, const void* pixels);

    /// Part of one layer of the top level, bottom row first.
    template <class Pixel>
    std::vector<Pixel> read(GLenum format, GLenum type, int layer, glm::ivec2 corner, glm::ivec2 extent) const {
        std::vector<Pixel> pixels(static_cast<size_t>(extent.x) * extent.y);
        glGetTextureSubImage(id(), 0, corner.x, corner.y, layer, extent.x, extent.y, 1, format, type,
                             static_cast<GLsizei>(pixels.size() * sizeof(Pixel)), pixels.data());
        return pixels;
    }

    template <class Pixel>
    std::vector<Pixel> read(GLenum format, GLenum type, int layer = 0) const {
        return read<Pixel>(format, type, layer, {0, 0}, size());
    }

    GLuint id() const { return handle_.id(); }
    const TextureShape& shape() const { return shape_; }
    glm::ivec2 size() const { return shape_.size; }

private:
    TextureShape shape_;
    Handle handle_;
};

/// How a shader reads a texture.
struct Sampling {
    GLenum filter = GL_NEAREST;  ///< When minifying; magnifying is linear unless this is GL_NEAREST.
    GLenum wrap = GL_CLAMP_TO_EDGE;
    GLenum compare = GL_NONE;  ///< The test of a shadow sampler, such as GL_LEQUAL.
    bool anisotropic = false;  ///< Where the driver has it: in 4.5 it is an extension.

    auto operator<=>(const Sampling&) const = default;
};

Handle make_sampler(const Sampling& sampling);

}  // namespace shadowlab::gl
