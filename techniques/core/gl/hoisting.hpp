// llvmpipe reads a uniform in a fragment shader once for each pixel, with some twenty instructions a number: in a
// full-screen pass that is half of all the work. A flat input costs it one. So on that driver, and unseen by the
// shaders' authors, a full-screen pass reads its uniforms in the vertex stage and passes them on as flat inputs.
#pragma once

#include <string>
#include <string_view>

#include "core/gl/shader.hpp"

namespace shadowlab::gl {

/// What a hoisted uniform's name gains in the vertex stage.
constexpr std::string_view hoisted_suffix = "_hoisted";

/// Rewrites a full-screen shader, whose vertex stage runs PASS_ON_UNIFORMS if that is defined.
std::string hoist_uniforms(const std::string& body, const Uniforms& values);

}  // namespace shadowlab::gl
