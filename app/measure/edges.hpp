#pragma once

#include <vector>

#include "core/scene/truth.hpp"

namespace shadowlab {

/// For each pixel, how far it is over its own surface to where the truth changes. The distance is taken across the
/// light's rays, as a texel's size is, so it allows for the stretching of texels where light grazes.
std::vector<float> distances_to_edges(const Truth& truth, const Light& light);

}  // namespace shadowlab
