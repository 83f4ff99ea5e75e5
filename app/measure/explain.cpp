#include "measure/explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/scene/rays.hpp"

namespace shadowlab {
namespace {

class Readings {
public:
    explicit Readings(std::vector<Reading> all) : all_(std::move(all)) {}

    template <class T>
    std::vector<T> every(std::string_view label) const {
        std::vector<T> values;
        for (const Reading& reading : all_) {
            if (reading.label == label) values.emplace_back(reading.values);
        }
        return values;
    }

    bool has(std::string_view label) const { return std::ranges::count(all_, label, &Reading::label) > 0; }
    glm::vec4 first(std::string_view label) const { return every<glm::vec4>(label).front(); }

    std::vector<Figure> lines() const {
        std::vector<Figure> lines;
        for (const auto& [label, v] : all_) {
            if (label.starts_with('@')) continue;
            const size_t colon = std::min(label.find(": "), label.size());
            const std::string format = colon < label.size() ? label.substr(colon + 2) : "{:.5g}";
            lines.push_back({label.substr(0, colon), fmt::format(fmt::runtime(format), v.x, v.y, v.z, v.w)});
        }
        return lines;
    }

private:
    std::vector<Reading> all_;
};

/// The segments in which the scene's triangles cross the plane of `axes`' first two columns.
std::vector<std::array<glm::vec2, 2>> cut_scene(const Scene& scene, glm::vec3 origin, const glm::mat3& axes,
                                                float reach) {
    std::vector<std::array<glm::vec2, 2>> segments;
    const auto cut = [&](size_t triangle) {
        std::vector<glm::vec2> ends;
        const auto corners = scene.triangle(triangle);
        for (size_t i = 0; i < 3; ++i) {
            const glm::vec3 a = (corners[i] - origin) * axes;
            const glm::vec3 b = (corners[(i + 1) % 3] - origin) * axes;
            if ((a.z < 0) != (b.z < 0)) ends.emplace_back(glm::mix(a, b, a.z / (a.z - b.z)));
        }
        if (ends.size() == 2) segments.push_back({ends[0], ends[1]});
    };
    for (const Part& part : scene.parts) {
        for (const Patch& patch : part.patches) {
            if (patch.bounds.distance_to(origin) > reach) continue;
            for (size_t i = 0; i < patch.count; ++i) cut(patch.first + i);
        }
    }
    return segments;
}

CrossSection make_section(const Readings& readings, const Scene& scene) {
    const glm::vec4 across_and_width = readings.first("@across");
    const glm::vec3 across = across_and_width;
    const glm::vec3 toward = readings.first("@toward");
    const glm::vec3 normal = readings.first("@normal");
    CrossSection section{.half_width = across_and_width.w,
                         .slope = glm::dot(normal, across) / std::max(glm::dot(normal, toward), 0.02F),
                         .biased = readings.first("@biased"),
                         .stored = readings.every<glm::vec2>("@stored")};
    const float reach = 3 * (section.half_width * (1 + section.slope) + glm::length(section.biased));
    section.surfaces =
        cut_scene(scene, readings.first("@position"), {across, -toward, glm::cross(across, toward)}, reach);
    return section;
}

std::string find_blocker(const Scene& scene, glm::vec3 origin, const Light& light) {
    Rays::Bundle<Ray> rays;
    Ray& ray = rays.front();
    ray = ray_to_light(origin, light.place());
    for (Hit hit = scene.rays().first_hits(rays).front(); hit.part >= 0; hit = scene.rays().first_hits(rays).front()) {
        const Part& part = scene.parts[hit.part];
        if (part.role.casts)
            return fmt::format("'{}', {:.3g} units away", part.material.name, hit.t * glm::length(ray.direction));
        ray.start = hit.t * 1.0001F + std::numeric_limits<float>::min();
    }
    return "nothing";
}

}  // namespace

Explanation explain(Renderer& renderer, Shadows& shadows, size_t light, glm::ivec2 pixel) {
    const Readings readings(shadows.probe(light, pixel));
    if (!readings.has("@result"))
        return {.truth = 1, .blocker = "nothing", .lines = {{"Surface", "none: this is the sky"}}};

    Explanation explanation{.result = readings.first("@result").x, .lines = readings.lines()};
    if (readings.has("@stored")) {  // It comes after all else that these two need.
        explanation.patch = {readings.every<glm::vec4>("@texel"), readings.every<glm::vec3>("@tap"),
                             readings.every<glm::vec2>("@search"), readings.first("@receiver")};
        explanation.section = make_section(readings, renderer.scene());
    }

    const Tracer::Result traced = renderer.truth(light).result();
    if (!traced.is_final()) return explanation;
    const size_t index = static_cast<size_t>(pixel.y) * renderer.surfaces().camera.size.x + pixel.x;
    const Sight::Point& point = traced.truth->sight->points[index];
    const Light& source = renderer.lights()[light];
    explanation.truth = traced.truth->visibility[index];
    explanation.blocker =
        point.depth > 0 && source.shadows ? find_blocker(renderer.scene(), point.origin, source) : "nothing";
    return explanation;
}

}  // namespace shadowlab
