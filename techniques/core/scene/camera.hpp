#pragma once

#include <array>
#include <glm/glm.hpp>

#include "core/scene/viewpoint.hpp"

namespace shadowlab {

namespace gl {
class Shader;
}

/// The eye, in the scene's own coordinates. Depth is measured along `forward`.
struct Camera {
    glm::vec3 eye{0};
    glm::mat3 axes{1};  ///< Right, up and forward.
    float tan_half_fov = 0.5F;
    float near_plane = 0.1F;
    float far_plane = 100;
    glm::ivec2 size{1};  ///< In pixels.

    glm::vec3 forward() const { return axes[2]; }

    /// Half the picture's width and height at depth 1.
    glm::vec2 half_extent() const;

    /// The size of a pixel at depth 1.
    float pixel_angle() const { return 2 * tan_half_fov / static_cast<float>(size.y); }

    /// From the eye through a point of the picture (-1 to 1), to depth 1.
    glm::vec3 ray(glm::vec2 ndc) const { return axes * glm::vec3(ndc * half_extent(), 1); }
    glm::vec2 pixel_centre(glm::ivec2 pixel) const { return (glm::vec2(pixel) + 0.5F) / glm::vec2(size) * 2.0F - 1.0F; }

    /// Takes positions relative to the eye. Depth is reversed, 1 at the near plane and 0 at the far one: a float is
    /// finest near 0, which is where perspective is coarsest.
    glm::mat4 clip_from_eye() const;
    glm::mat4 clip_from_world() const;

    /// The depth buffer holds x / depth - y.
    glm::vec2 depth_terms() const { return glm::vec2(far_plane, 1) * (near_plane / (far_plane - near_plane)); }
    float depth_of(float stored) const { return depth_terms().x / (stored + depth_terms().y); }

    /// The corners of the frustum between two depths, in the order of `Box::corners`.
    std::array<glm::vec3, 8> slice(float from, float to) const;

    /// How far from the eye the near plane reaches, at its corners.
    float near_reach() const { return near_plane * glm::length(ray({1, 1})); }

    Viewpoint viewpoint() const;

    /// Supplies glsl/common/camera.glsl.
    void pass_to(gl::Shader& shader) const;

    bool operator==(const Camera&) const = default;
};

/// From a point of the picture (-1 to 1) to shares of its width and height, counted from the top left.
inline glm::vec2 share_of_picture(glm::vec2 ndc) {
    return glm::vec2(ndc.x, -ndc.y) / 2.0F + 0.5F;
}

}  // namespace shadowlab
