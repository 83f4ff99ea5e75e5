#pragma once

#include <vector>

#include "core/model/mesh.hpp"

namespace shadowlab {

/// A triangle, as far as clustering cares.
struct Facet {
    uint32_t triangle = 0;
    int material = 0;
    int solid = Solids::none;
    glm::vec3 centre{0};
    glm::vec3 normal{0};
};

/// Puts the facets in the order of drawing, and returns the clusters that they then form.
std::vector<Cluster> sort_into_clusters(std::vector<Facet>& facets);

}  // namespace shadowlab
