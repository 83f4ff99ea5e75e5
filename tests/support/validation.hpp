#pragma once

#include <string>
#include <vector>

#include "core/gl/shader.hpp"

namespace shadowlab::test {

/// Compiles and links each distinct shader with glslang, the reference compiler, which allows nothing that only one
/// driver does. Each uniform that the code can reach must have a value too, since a driver need not optimise it away.
/// Returns the faults that it finds.
std::string validate(const std::vector<gl::Shader>& shaders);

}  // namespace shadowlab::test
