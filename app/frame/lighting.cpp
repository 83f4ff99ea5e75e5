#include "frame/lighting.hpp"

#include <algorithm>
#include <cmath>

namespace shadowlab {
namespace {

constexpr double sun_brightness = 2.4;

/// A local light has fallen to half at its range, which comes from the scene's size: so an intensity of 1 suits a
/// model in any unit.
float range_of(const Light& light, const Scene& scene) {
    const Bounds& subject = scene.subject();
    return std::max(0.6F * subject.radius(), glm::distance(glm::vec3(light.position), subject.centre()));
}

/// Brightens a scene of dark materials. It ignores the view and the lights, so it never changes under the user's hand.
float exposure_for(const Scene& scene) {
    return std::pow(0.45F / std::clamp(scene.brightness, 0.08F, 0.45F), 0.75F);
}

glm::vec2 cone_cosines(const Light& light) {
    if (light.type != LightType::spot) return {-3, -2};
    return glm::cos(glm::radians(light.cone / 2) * glm::dvec2(1, 0.85));
}

}  // namespace

gl::Shader shading_shader(const std::vector<Light>& lights, const Scene& scene) {
    std::vector<glm::vec3> places;
    std::vector<glm::vec3> colors;
    std::vector<glm::vec3> axes;
    std::vector<glm::vec2> cones;
    std::vector<glm::vec2> falloffs;
    for (const Light& light : lights) {
        places.emplace_back(light.place());
        colors.emplace_back(light.color * light.intensity * sun_brightness * (light.is_sun() ? 1 : 1.6));
        axes.push_back(light.forward());
        cones.push_back(cone_cosines(light));
        falloffs.push_back(light.is_sun() ? glm::vec2(0) : glm::vec2(1, 1 / range_of(light, scene)));
    }

    gl::Shader shader("frame/shade.glsl");
    shader.define("LIGHT_COUNT", std::to_string(lights.size()))
        .define_if(std::ranges::all_of(lights, &Light::is_sun), "ONLY_SUNS")
        .set("exposure", exposure_for(scene))
        .set("light_places", places)
        .set("light_colors", colors)
        .set("cone_axes", axes)
        .set("cone_cosines", cones)
        .set("light_falloffs", falloffs);
    return shader;
}

}  // namespace shadowlab
