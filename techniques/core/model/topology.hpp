// How triangles join. Everything here takes welded indices: three a triangle, equal wherever positions are equal.
#pragma once

#include <cstdint>
#include <functional>
#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace shadowlab {

/// For each position, the index of the first one that equals it.
std::vector<uint32_t> weld(std::span<const glm::vec3> positions);

/// The corners (places in the index list) that meet at each vertex.
class CornersByVertex {
public:
    CornersByVertex(std::span<const uint32_t> welded, size_t vertex_count);

    std::span<const uint32_t> at(size_t vertex) const {
        return std::span(corners_).subspan(starts_[vertex], starts_[vertex + 1] - starts_[vertex]);
    }

private:
    std::vector<uint32_t> starts_;
    std::vector<uint32_t> corners_;
};

/// One triangle's use of an edge.
struct EdgeUse {
    uint32_t from = 0;  ///< The edge's lower vertex.
    uint32_t to = 0;
    uint32_t triangle = 0;
    bool forwards = true;  ///< Whether the triangle runs from `from` to `to`.
};

/// Calls `visit` once for each edge, with all its uses. Triangles that repeat a vertex have no edges.
void for_each_edge(std::span<const uint32_t> welded, size_t vertex_count,
                   const std::function<void(std::span<const EdgeUse>)>& visit);

/// A solid is a closed, connected surface whose triangles all face outwards: from outside, its back faces are hidden.
struct Solids {
    static constexpr int none = -1;

    std::vector<int> of_triangle;
    int count = 0;
    size_t open_edges = 0;  ///< Those that only one triangle uses.
};

/// `see_through` marks triangles with holes in them, which no solid may have.
Solids find_solids(std::span<const uint32_t> welded, std::span<const glm::vec3> positions,
                   const std::function<bool(size_t)>& see_through);

}  // namespace shadowlab
