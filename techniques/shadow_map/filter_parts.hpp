// Parameters, kernels and views that several filters have in common.
#pragma once

#include <vector>

#include "shadow_map/filter.hpp"

namespace shadowlab::maps {

// For filters whose map is blurred.
Parameter blur_width();
Parameter mipmaps();
Parameter storage_bits(std::string help);
Kernel blur_kernel(const Settings& settings);

// For glsl/shadow_map/bounds.glsl.
Parameter variance_floor(double initial);
Parameter bleed_reduction(double initial);

// For filters that follow the light's size, by glsl/shadow_map/penumbra.glsl.
Kernel soft_kernel(const Settings& settings);
Requirement needs_wide_light();
std::vector<View> soft_views();

}  // namespace shadowlab::maps
