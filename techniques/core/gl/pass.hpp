#pragma once

#include <glm/glm.hpp>
#include <optional>
#include <string>

#include "core/gl/buffer.hpp"
#include "core/gl/device.hpp"
#include "core/stopwatch.hpp"

namespace shadowlab::gl {

/// Pixels, counted from the bottom left.
struct Rect {
    glm::ivec2 corner{0};
    glm::ivec2 size{0};

    bool operator==(const Rect&) const = default;
};

/// What a pass draws into. A compute pass has neither texture.
struct Target {
    const Texture* color = nullptr;
    const Texture* depth = nullptr;
    int layer = 0;             ///< Of whichever is an array.
    std::optional<Rect> area;  ///< Drawing and clearing stay inside it.
};

struct StencilActions {
    GLenum depth_fails = GL_KEEP;
    GLenum depth_passes = GL_KEEP;
};

struct Stencil {
    GLenum test = GL_ALWAYS;
    GLint reference = 0;
    StencilActions front;
    StencilActions back;
};

struct Blend {
    GLenum source = GL_ONE;
    GLenum destination = GL_ONE_MINUS_SRC_ALPHA;
};

/// All the fixed-function state that drawing depends on, so that no pass inherits anything from another.
struct State {
    GLenum depth_test = GL_ALWAYS;
    bool depth_write = false;
    bool depth_clamp = false;
    glm::vec2 polygon_offset{0};  ///< Factor and units.
    int clip_distances = 0;       ///< How many of gl_ClipDistance the shader writes: up to 2.
    GLenum polygon_mode = GL_FILL;
    bool color_write = true;
    std::optional<Blend> blend;
    std::optional<Stencil> stencil;
};

/// A named stretch of drawing into one target, for as long as the object lives.
class Pass {
public:
    /// llvmpipe sets triangles up on one thread, and fills none until it is flushed. Flushing this often lets the two
    /// overlap; and with at most two batches under way, the memory that they wait in is bounded.
    static constexpr size_t batch_triangles = 32768;

    Pass(Device& device, std::string name, const Target& target = {}, const State& state = {});
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;
    ~Pass();

    const Device& device() const { return device_; }
    void set_state(const State& state);

    void clear_color(glm::vec4 color);
    void clear_depth(float depth);
    void clear_stencil(GLint value = 0);

    /// Runs a fragment shader on the whole target, at the depth of the camera's far plane.
    void fill(const Shader& shader);

    /// Runs a compute shader, and makes what it writes visible to all that follows.
    void dispatch(const Shader& shader, glm::ivec3 groups);

    /// Draws all of an index buffer.
    void draw(const Shader& shader, const Handle& vertex_array, const Buffer& indices, GLenum mode = GL_TRIANGLES);

    /// Gets ready for `glDraw...` calls, leaving out the faces that `cull` names.
    void prepare(const Shader& shader, const Handle& vertex_array, GLenum cull = GL_NONE);

    /// Call it after each of those.
    void count(size_t triangles);

private:
    Device& device_;
    Target target_;
    PassRecord record_;
    Stopwatch stopwatch_;
    Handle framebuffer_;
    size_t unflushed_triangles_ = 0;
    GLsync last_batch_ = nullptr;
};

/// Copies part of a picture to the window, byte for byte, with its corner at `to`.
void copy_to_window(Device& device, const Texture& picture, const Rect& part, glm::ivec2 to);

}  // namespace shadowlab::gl
