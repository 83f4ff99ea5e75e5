// The bias itself is worked out in glsl/shadow_map/bias.glsl, for each pixel or vertex.
#pragma once

#include "core/context.hpp"
#include "shadow_map/layout.hpp"

namespace shadowlab::maps {

/// That file, with every uniform and define that it reads.
gl::Shader bias_inputs(const Context& context, const Kernel& kernel);

/// Reports the size of a texel, and what each bias comes to in scene units and in the map's depth.
void report_bias(Context& context, const Layout& layout, const Kernel& kernel);

}  // namespace shadowlab::maps
