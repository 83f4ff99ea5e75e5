#include "core/scene/planes.hpp"

#include <algorithm>

#include "core/model/normals.hpp"

namespace shadowlab {
namespace {

constexpr int sample_count = 2000;
constexpr float least_share = 0.005F;

struct Sample {
    std::array<glm::vec3, 3> corners;
    glm::vec3 normal;
    double area;
    bool is_of_solid;
};

/// Triangles at equal steps of area, so that each stands for the same share whatever the size of the scene.
std::vector<Sample> sample_receivers(const Scene& scene) {
    double total = 0;
    scene.for_each_patch(&Role::receives, [&](const Patch& patch) { total += patch.area; });

    std::vector<Sample> samples;
    double passed = 0;
    scene.for_each_triangle(&Role::receives, [&](size_t triangle, const Patch& patch) {
        const glm::dvec3 area = scene.area_vector(triangle);
        passed += glm::length(area);
        while (passed > total * (static_cast<double>(samples.size()) + 0.5) / sample_count) {
            samples.push_back(
                {scene.triangle(triangle), unit_or_zero(area), glm::length(area), patch.solid != Solids::none});
        }
    });
    return samples;
}

/// Takes the samples that lie in the plane of the largest one out of the list.
Plane take_plane(std::vector<Sample>& samples, float scene_radius) {
    const Sample first = *std::ranges::max_element(samples, {}, &Sample::area);
    Plane plane{.equation = {first.normal, -glm::dot(first.normal, first.corners[0])}, .is_one_sided = true};
    const size_t members = std::erase_if(samples, [&](const Sample& sample) {
        float stray = 0;
        for (const glm::vec3& corner : sample.corners) stray = std::max(stray, std::abs(plane.height_of(corner)));
        const float agreement = glm::dot(sample.normal, first.normal);
        if (std::abs(agreement) < 0.9999F || stray > 1e-4F * scene_radius) return false;
        plane.thickness = std::max(plane.thickness, stray);
        plane.is_one_sided &= sample.is_of_solid && agreement > 0;
        return true;
    });
    if (members == 0) samples.clear();  // Not even the first lies in its own plane, so the rest are slivers too.
    plane.thickness = 2 * plane.thickness + 2e-6F * scene_radius;
    plane.share = static_cast<float>(members) / sample_count;
    return plane;
}

/// A ground is often the top of several layers, as paving on a base.
bool covers(const Plane& upper, const Plane& lower, float scene_radius) {
    const float gap = lower.equation.w - upper.equation.w;
    const bool is_parallel = glm::dot(glm::vec3(upper.equation), glm::vec3(lower.equation)) > 0.9999F;
    return is_parallel && gap > 0 && gap < 0.1F * scene_radius && upper.share > 0.7F * lower.share;
}

}  // namespace

void Plane::pass_to(gl::Shader& shader) const {
    shader.set("plane_equation", equation).set("plane_thickness", thickness);
}

std::vector<Plane> Planes::facing(const Light& light, const Scene& scene, const GpuScene& geometry) {
    if (found_.is_stale(geometry.id())) {
        planes_.clear();
        for (std::vector<Sample> samples = sample_receivers(scene); !samples.empty();) {
            const Plane plane = take_plane(samples, scene.bounds.radius());
            if (plane.share >= least_share) planes_.push_back(plane);
        }
    }

    std::vector<Plane> lit;
    for (Plane plane : planes_) {
        const float light_height = glm::dot(plane.equation, light.place());
        if (light_height == 0 || (light_height < 0 && plane.is_one_sided)) continue;
        if (light_height < 0) plane.equation = -plane.equation;
        lit.push_back(plane);
    }

    std::vector<Plane> ranked;
    const auto demerit = [&](const Plane& plane) {
        const bool is_buried =
            std::ranges::any_of(lit, [&](const Plane& other) { return covers(other, plane, scene.bounds.radius()); });
        return -plane.share * (1.2F + plane.equation.y) * (is_buried ? 0.02F : 1);
    };
    for (const Plane& plane : lit) ranked.insert(std::ranges::upper_bound(ranked, demerit(plane), {}, demerit), plane);
    return ranked;
}

}  // namespace shadowlab
