#include "core/scene/adjacency.hpp"

#include "core/model/normals.hpp"
#include "core/scene/viewpoint.hpp"

namespace shadowlab {

Adjacency::Adjacency(const Scene& scene) {
    for_each_edge(scene.welded, scene.positions.size(), [&](std::span<const EdgeUse> uses) {
        edges_.push_back({uses.front().from, uses.front().to, static_cast<uint32_t>(uses.size())});
        for (const EdgeUse& use : uses) uses_.push_back({use.triangle, use.forwards});
    });
    planes_.reserve(scene.triangle_count());
    for (size_t i = 0; i < scene.triangle_count(); ++i) {
        const glm::vec3 normal = unit_or_zero(scene.area_vector(i));
        planes_.emplace_back(normal, -glm::dot(normal, scene.triangle(i)[0]));
    }
}

std::vector<int8_t> Adjacency::facings(const Scene& scene, const Light& light) const {
    std::vector<int8_t> facings(planes_.size());
    const Viewpoint from_light{.place = light.place()};
    const float edge_on = light.is_sun() ? 0 : 1e-6F * scene.bounds.farthest_from(light.position);
    scene.for_each_patch(&Role::casts, [&](const Patch& patch) {
        const bool is_hidden_behind = patch.solid != Solids::none && from_light.is_outside(scene.solids[patch.solid]);
        const int8_t backwards = is_hidden_behind ? 0 : -1;
        for (size_t i = patch.first; i < patch.first + patch.count; ++i) {
            const float height = glm::dot(planes_[i], from_light.place);
            if (std::abs(height) >= edge_on) facings[i] = height > 0 ? int8_t{1} : backwards;
        }
    });
    return facings;
}

}  // namespace shadowlab
