#include "core/model/topology.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>

namespace shadowlab {
namespace {

class DisjointSets {
public:
    explicit DisjointSets(size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    uint32_t leader(uint32_t member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    void merge(uint32_t a, uint32_t b) {
        const auto [first, second] = std::minmax({leader(a), leader(b)});
        parents_[second] = first;
    }

private:
    std::vector<uint32_t> parents_;
};

}  // namespace

std::vector<uint32_t> weld(std::span<const glm::vec3> positions) {
    std::vector<uint32_t> all((positions.size() + 2) / 3 * 3);  // meshoptimizer wants whole triangles.
    std::iota(all.begin(), all.begin() + std::ssize(positions), 0);
    std::vector<uint32_t> welded(all.size());
    meshopt_generateShadowIndexBuffer(welded.data(), all.data(), all.size(), positions.data(), positions.size(),
                                      sizeof(glm::vec3), sizeof(glm::vec3));
    welded.resize(positions.size());
    return welded;
}

CornersByVertex::CornersByVertex(std::span<const uint32_t> welded, size_t vertex_count)
    : starts_(vertex_count + 1), corners_(welded.size()) {
    for (const uint32_t vertex : welded) ++starts_[vertex];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (auto corner = static_cast<uint32_t>(welded.size()); corner-- > 0;)
        corners_[--starts_[welded[corner]]] = corner;
}

void for_each_edge(std::span<const uint32_t> welded, size_t vertex_count,
                   const std::function<void(std::span<const EdgeUse>)>& visit) {
    const CornersByVertex corners(welded, vertex_count);
    std::vector<EdgeUse> uses;
    for (uint32_t vertex = 0; vertex < vertex_count; ++vertex) {
        uses.clear();
        for (const uint32_t corner : corners.at(vertex)) {
            const uint32_t triangle = corner / 3;
            const uint32_t after = welded[triangle * 3 + (corner + 1) % 3];
            const uint32_t before = welded[triangle * 3 + (corner + 2) % 3];
            if (after == before || after == vertex || before == vertex) continue;
            if (after > vertex) uses.push_back({vertex, after, triangle, true});
            if (before > vertex) uses.push_back({vertex, before, triangle, false});
        }
        std::ranges::sort(uses, {}, &EdgeUse::to);
        for (auto first = uses.begin(); first != uses.end();) {
            const auto last = std::find_if(first, uses.end(), [&](const EdgeUse& use) { return use.to != first->to; });
            visit({first, last});
            first = last;
        }
    }
}

Solids find_solids(std::span<const uint32_t> welded, std::span<const glm::vec3> positions,
                   const std::function<bool(size_t)>& see_through) {
    const size_t count = welded.size() / 3;
    Solids solids{.of_triangle = std::vector(count, Solids::none)};
    DisjointSets surfaces(count);
    std::vector<bool> flawed(count);
    for_each_edge(welded, positions.size(), [&](std::span<const EdgeUse> uses) {
        if (uses.size() == 1) ++solids.open_edges;
        const bool sound = uses.size() == 2 && uses[0].forwards != uses[1].forwards;
        if (!sound) flawed[uses[0].triangle] = true;
        for (const EdgeUse& use : uses) surfaces.merge(uses[0].triangle, use.triangle);
    });

    // A closed surface faces outwards if the volume that it encloses is positive.
    std::vector<double> volume(count);
    for (size_t triangle = 0; triangle < count; ++triangle) {
        const size_t leader = surfaces.leader(triangle);
        const auto corner = [&](size_t i) {
            return glm::dvec3(positions[welded[triangle * 3 + i]] - positions[welded[leader * 3]]);
        };
        volume[leader] += glm::dot(corner(0), glm::cross(corner(1), corner(2)));
        if (flawed[triangle] || see_through(triangle)) flawed[leader] = true;
    }
    for (size_t triangle = 0; triangle < count; ++triangle) {
        const size_t leader = surfaces.leader(triangle);
        if (flawed[leader] || volume[leader] <= 0) continue;
        solids.of_triangle[triangle] = leader == triangle ? solids.count++ : solids.of_triangle[leader];
    }
    return solids;
}

}  // namespace shadowlab
