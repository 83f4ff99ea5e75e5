#pragma once

#include <vector>

#include "core/gl/shader.hpp"
#include "core/scene/scene.hpp"

namespace shadowlab {

/// glsl/frame/shade.glsl, supplied with these lights.
gl::Shader shading_shader(const std::vector<Light>& lights, const Scene& scene);

}  // namespace shadowlab
