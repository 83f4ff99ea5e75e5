#pragma once

#include <vector>

#include "core/gl/texture.hpp"
#include "core/scene/camera.hpp"
#include "core/scene/gpu_scene.hpp"

namespace shadowlab {

/// What the camera sees at each pixel, before any light. It is drawn once, for every pane and light.
struct Surfaces {
    gl::Texture depth;                       ///< Reversed: 1 at the near plane, and 0 for the sky.
    gl::Texture features;                    ///< Packed as glsl/common/surface.glsl says.
    std::shared_ptr<const Palette> palette;  ///< That of the geometry that was drawn.
    Camera camera;
    size_t version = 0;  ///< Goes up each time it is drawn.

    void draw(gl::Device& device, const GpuScene& geometry, const Camera& new_camera);

    /// The points along a few rows of the picture, each with its depth in w.
    std::vector<glm::vec4> sample() const;

    /// Supplies glsl/common/surface.glsl.
    void pass_to(gl::Shader& shader) const;
};

}  // namespace shadowlab
