#pragma once

#include <vector>

#include "core/scene/surfaces.hpp"

namespace shadowlab {

/// How the pixels are spread over depth, from the eye to the farthest surface.
struct Histogram {
    glm::vec2 range{0, 1};
    std::vector<float> shares;  ///< Of the fullest bin.
};

Histogram depth_histogram(const Surfaces& surfaces);

}  // namespace shadowlab
