#include "core/model/clusters.hpp"

#include <algorithm>
#include <span>
#include <tuple>

namespace shadowlab {
namespace {

constexpr size_t cluster_size = 128;

int widest_axis(glm::vec3 size) {
    if (size.x >= size.y && size.x >= size.z) return 0;
    return size.y >= size.z ? 1 : 2;
}

/// Halves the facets at the median of where they lie or, in a solid, of which way they face: a cluster of a solid
/// that faces away as a whole is not drawn.
void halve(std::span<Facet> facets) {
    Bounds places;
    Bounds normals;
    for (const Facet& facet : facets) {
        places.add(facet.centre);
        normals.add(facet.normal);
    }
    const bool is_compact = facets.size() <= 64 * cluster_size;
    const bool by_normal = facets.front().solid != Solids::none && is_compact && normals.radius() > 0.2F;
    const auto field = by_normal ? &Facet::normal : &Facet::centre;
    const int axis = widest_axis((by_normal ? normals : places).size());
    std::ranges::nth_element(facets, facets.begin() + std::ssize(facets) / 2, {},
                             [&](const Facet& facet) { return (facet.*field)[axis]; });
}

void add_clusters(std::span<Facet> facets, std::vector<Cluster>& clusters) {
    if (facets.size() > cluster_size) {
        halve(facets);
        add_clusters(facets.first(facets.size() / 2), clusters);
        add_clusters(facets.subspan(facets.size() / 2), clusters);
        return;
    }
    std::ranges::sort(facets, {}, &Facet::triangle);  // The file's own order usually suits a vertex cache.
    const uint32_t first = clusters.empty() ? 0 : clusters.back().first + clusters.back().count;
    clusters.push_back({first, static_cast<uint32_t>(facets.size()), facets.front().material, facets.front().solid});
}

}  // namespace

std::vector<Cluster> sort_into_clusters(std::vector<Facet>& facets) {
    const auto kind = [](const Facet& facet) { return std::pair(facet.material, facet.solid); };
    if (!std::ranges::is_sorted(facets, {}, kind)) std::ranges::sort(facets, {}, kind);

    std::vector<Cluster> clusters;
    for (auto first = facets.begin(); first != facets.end();) {
        const auto last = std::ranges::upper_bound(first, facets.end(), kind(*first), {}, kind);
        add_clusters({first, last}, clusters);
        first = last;
    }
    return clusters;
}

}  // namespace shadowlab
