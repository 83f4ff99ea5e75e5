#include "core/model/clusters.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/parallel.hpp"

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

using Groups = std::vector<std::span<Facet>>;

Groups group_by_kind(std::vector<Facet>& facets) {
    const auto kind = [](const Facet& facet) { return std::pair(facet.material, facet.solid); };
    if (!std::ranges::is_sorted(facets, {}, kind)) std::ranges::sort(facets, {}, kind);
    Groups groups;
    for (auto first = facets.begin(); first != facets.end(); first += std::ssize(groups.back()))
        groups.emplace_back(first, std::ranges::upper_bound(first, facets.end(), kind(*first), {}, kind));
    return groups;
}

bool is_too_large(std::span<Facet> group) {
    return group.size() > cluster_size;
}

Groups halve_large(const Groups& groups) {
    parallel_for(groups.size(), [&](size_t i) {
        if (is_too_large(groups[i])) halve(groups[i]);
    });
    Groups halved;
    for (const std::span<Facet> group : groups) {
        const size_t half = is_too_large(group) ? group.size() / 2 : 0;
        if (half > 0) halved.push_back(group.first(half));
        halved.push_back(group.subspan(half));
    }
    return halved;
}

}  // namespace

std::vector<Cluster> sort_into_clusters(std::vector<Facet>& facets) {
    Groups groups = group_by_kind(facets);
    while (std::ranges::any_of(groups, is_too_large)) groups = halve_large(groups);

    std::vector<Cluster> clusters(groups.size());
    parallel_for(groups.size(), [&](size_t i) {
        const std::span<Facet> group = groups[i];
        std::ranges::sort(group, {}, &Facet::triangle);  // The file's own order usually suits a vertex cache.
        clusters[i] = {static_cast<uint32_t>(group.data() - facets.data()), static_cast<uint32_t>(group.size()),
                       group.front().material, group.front().solid};
    });
    return clusters;
}

}  // namespace shadowlab
