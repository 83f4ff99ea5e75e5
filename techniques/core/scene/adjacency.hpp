#pragma once

#include <cstdint>
#include <vector>

#include "core/scene/scene.hpp"

namespace shadowlab {

/// Which triangles meet at each edge of a scene's casters, over welded vertices. An edge may have any number of them.
class Adjacency {
public:
    Adjacency() = default;
    explicit Adjacency(const Scene& scene);

    /// For each triangle: 1 if its front faces the light, and -1 if its back does. It is 0 for one that adds nothing
    /// to the shadow, because it does not cast, is the far side of a solid, or has a lamp in its plane.
    std::vector<int8_t> facings(const Scene& scene, const Light& light) const;

    /// Turn every triangle to face the light, and an edge is crossed once by each that uses it, one way or the other.
    /// Crossings in opposite ways cancel. Calls `visit(from, to)` for each that is left: those are the silhouette.
    template <class Visit>
    void for_each_silhouette(const std::vector<int8_t>& facings, Visit visit) const {
        auto use = uses_.begin();
        for (const Edge& edge : edges_) {
            int crossings = 0;
            for (uint32_t i = 0; i < edge.uses; ++i, ++use)
                crossings += use->forwards ? facings[use->triangle] : -facings[use->triangle];
            for (; crossings > 0; --crossings) visit(edge.from, edge.to);
            for (; crossings < 0; ++crossings) visit(edge.to, edge.from);
        }
    }

private:
    struct Edge {
        uint32_t from;
        uint32_t to;
        uint32_t uses;
    };
    struct Use {
        uint32_t triangle : 31;
        uint32_t forwards : 1;
    };

    std::vector<Edge> edges_;
    std::vector<Use> uses_;  ///< Edge by edge.
    std::vector<glm::vec4> planes_;
};

/// Calls `visit(a, b, c)` for each of the patches' triangles that adds to the shadow, with its welded corners running
/// anticlockwise as the light sees them.
template <class Visit>
void for_each_facing(const Scene& scene, const std::vector<const Patch*>& patches, const std::vector<int8_t>& facings,
                     Visit visit) {
    for (const Patch* patch : patches) {
        for (size_t i = patch->first; i < patch->first + patch->count; ++i) {
            const uint32_t* corners = &scene.welded[3 * i];
            if (facings[i] > 0) visit(corners[0], corners[1], corners[2]);
            if (facings[i] < 0) visit(corners[0], corners[2], corners[1]);
        }
    }
}

}  // namespace shadowlab
