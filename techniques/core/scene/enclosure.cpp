#include "core/scene/enclosure.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/model/normals.hpp"

namespace shadowlab {
namespace {

enum class Crossing { no, yes, too_close };

/// The corners are measured from the eye, with z toward the light, which is `reach` away.
Crossing crossing_of(const std::array<glm::dvec3, 3>& corners, double reach, double margin) {
    glm::dvec3 weights(0);
    glm::dvec3 clearances(0);
    for (int i = 0; i < 3; ++i) {
        const glm::dvec2 a = corners[(i + 1) % 3];
        const glm::dvec2 b = corners[(i + 2) % 3];
        weights[i] = a.x * b.y - a.y * b.x;
        clearances[i] = glm::length(
            a + (b - a) * std::clamp(glm::dot(a, a - b) / std::max(glm::dot(a - b, a - b), 1e-300), 0.0, 1.0));
    }
    const glm::dvec3 heights(corners[0].z, corners[1].z, corners[2].z);
    if (std::max({heights.x, heights.y, heights.z}) < -margin) return Crossing::no;
    if (std::min({clearances.x, clearances.y, clearances.z}) < margin) return Crossing::too_close;
    if (weights.x * weights.y <= 0 || weights.y * weights.z <= 0) return Crossing::no;
    const double height = glm::dot(weights, heights) / (weights.x + weights.y + weights.z);
    if (std::abs(height) < margin || std::abs(height - reach) < margin) return Crossing::too_close;
    return height > 0 && height < reach ? Crossing::yes : Crossing::no;
}

}  // namespace

std::optional<int> volumes_round(glm::vec3 eye, const Scene& scene, const Light& light,
                                 const std::vector<int8_t>& facings) {
    const glm::vec3 toward = glm::vec3(light.place()) - eye * light.place().w;
    const double reach = light.is_sun() ? std::numeric_limits<double>::max() : glm::length(toward);
    const float margin = 1e-5F * scene.bounds.farthest_from(eye);
    if (reach < 100 * margin) return std::nullopt;
    const glm::mat3 axes = frame_along(unit_or_zero(toward));

    int count = 0;
    bool is_certain = true;
    scene.for_each_patch(&Role::casts, [&](const Patch& patch) {
        if (glm::length(glm::vec2((patch.bounds.centre() - eye) * axes)) > patch.bounds.radius() + 2 * margin) return;
        for (size_t i = patch.first; i < patch.first + patch.count; ++i) {
            if (facings[i] == 0) continue;
            const auto seen = [&](size_t corner) {
                return (glm::dvec3(scene.triangle(i)[corner]) - glm::dvec3(eye)) * glm::dmat3(axes);
            };
            const Crossing crossing = crossing_of({seen(0), seen(1), seen(2)}, reach, margin);
            count += crossing == Crossing::yes ? 1 : 0;
            is_certain &= crossing != Crossing::too_close;
        }
    });
    return is_certain ? std::optional(count) : std::nullopt;
}

std::vector<const Patch*> see_through_casters(const Scene& scene, const Camera& camera) {
    const float near_reach = camera.near_reach();
    std::vector<const Patch*> patches;
    for (const Part& part : scene.parts) {
        if (!part.role.casts) continue;
        for (const Patch& patch : part.patches) {
            if (part.material.cutout_map || patch.bounds.distance_to(camera.eye) <= near_reach)
                patches.push_back(&patch);
        }
    }
    return patches;
}

glm::vec4 end_of_sunlight(const Scene& scene, const Light& sun, glm::vec3 eye) {
    Bounds box = scene.bounds;
    box.add(eye);
    box = box.grown(0.002F * box.radius());
    const glm::vec3 forward = sun.forward();
    const glm::vec3 haste = glm::abs(forward) / scene.bounds.grown(0.01F * box.radius()).size();
    const int axis = haste.x > std::max(haste.y, haste.z) ? 0 : (haste.y > haste.z ? 1 : 2);  // The soonest crossed.
    return glm::vec4(-glm::mat3(1)[axis], (forward[axis] > 0 ? box.max : box.min)[axis]) / forward[axis];
}

}  // namespace shadowlab
