#include "core/scene/planes.hpp"

#include <algorithm>
#include <cmath>
#include <map>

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

double receivers_area(const Scene& scene) {
    double total = 0;
    for (const Part& part : scene.parts) total += part.role.receives ? part.area : 0;
    return total;
}

/// Triangles at equal steps of area, so that each stands for the same share whatever the size of the scene.
std::vector<Sample> sample_receivers(const Scene& scene, double total) {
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
Plane take_plane(std::vector<Sample>& samples, float tolerance, float rounding) {
    const Sample first = *std::ranges::max_element(samples, {}, &Sample::area);
    Plane plane{.equation = {first.normal, -glm::dot(first.normal, first.corners[0])}, .is_one_sided = true};
    const size_t members = std::erase_if(samples, [&](const Sample& sample) {
        float stray = 0;
        for (const glm::vec3& corner : sample.corners) stray = std::max(stray, std::abs(plane.height_of(corner)));
        const float agreement = glm::dot(sample.normal, first.normal);
        if (std::abs(agreement) < 0.9999F || stray > tolerance) return false;
        plane.thickness = std::max(plane.thickness, stray);
        plane.is_one_sided &= sample.is_of_solid && agreement > 0;
        return true;
    });
    if (members == 0) samples.clear();  // Not even the first lies in its own plane, so the rest are slivers too.
    plane.thickness = 2 * plane.thickness + rounding;
    plane.share = static_cast<float>(members) / sample_count;
    return plane;
}

std::vector<Plane> find_planes(const Scene& scene) {
    const double area = receivers_area(scene);
    // One stray object can make the scene's radius far more than any floor's.
    const float widest = std::min(scene.bounds.radius(), static_cast<float>(std::sqrt(area)));
    const float rounding = 2e-6F * scene.bounds.radius();
    const float tolerance = std::max(1e-4F * widest, rounding);

    std::vector<Plane> planes;
    for (std::vector<Sample> samples = sample_receivers(scene, area); !samples.empty();) {
        const Plane plane = take_plane(samples, tolerance, rounding);
        if (plane.share >= least_share) planes.push_back(plane);
    }
    return planes;
}

/// A position that is rebuilt from depth is the less exact the farther off it is.
constexpr double slack_per_depth = 5e-5;

bool shows_in(const Plane& plane, const std::vector<glm::vec4>& picture) {
    const auto lies_in_it = [&](glm::vec4 point) {
        return std::abs(plane.height_of(point)) < plane.thickness + slack_per_depth * point.w;
    };
    return std::ranges::count_if(picture, lies_in_it) > std::ssize(picture) / 50;
}

}  // namespace

void Plane::pass_to(gl::Shader& shader) const {
    shader.set("plane_equation", equation).set("plane_thickness", thickness).set("plane_slack", slack_per_depth);
}

std::vector<Plane> Planes::facing(const Light& light, const Scene& scene, const GpuScene& geometry,
                                  const Surfaces& seen) {
    if (found_.is_stale(geometry.id())) planes_ = find_planes(scene);

    if (looked_.is_stale(seen.version)) {
        const std::vector<glm::vec4> picture = seen.sample();
        is_in_sight_.clear();
        for (const Plane& plane : planes_) is_in_sight_.push_back(shows_in(plane, picture));
    }

    std::multimap<float, Plane, std::greater<>> by_merit;
    for (size_t i = 0; i < planes_.size(); ++i) {
        Plane plane = planes_[i];
        const float light_height = glm::dot(plane.equation, light.place());
        if (light_height == 0 || (light_height < 0 && plane.is_one_sided)) continue;
        if (light_height < 0) plane.equation = -plane.equation;
        by_merit.emplace(plane.share * std::exp2(2 * plane.equation.y) * (is_in_sight_[i] ? 1 : 0.02F), plane);
    }
    std::vector<Plane> ranked;
    ranked.reserve(by_merit.size());
    for (const auto& [merit, plane] : by_merit) ranked.push_back(plane);
    return ranked;
}

}  // namespace shadowlab
