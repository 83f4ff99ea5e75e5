#pragma once

#include "shadow_map/fit.hpp"
#include "shadow_map/layout.hpp"

namespace shadowlab::maps {

/// Cuts the camera's view into slices by depth, and fits a sun's view to each: plain, stabilised or by SDSM.
Layout lay_out_cascades(Context& context, const Fitter& fitter);

}  // namespace shadowlab::maps
