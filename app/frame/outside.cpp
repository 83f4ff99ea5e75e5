#include "frame/outside.hpp"

#include <algorithm>
#include <utility>

#include "core/scene/bearing.hpp"

namespace shadowlab {
namespace {

/// Clipped to the sides of the view, which also cuts off whatever is behind the eye.
std::optional<Stroke> clip_edge(glm::vec4 from, glm::vec4 to, glm::vec3 color) {
    for (const glm::vec4 side : {glm::vec4(1, 0, 0, 1), {-1, 0, 0, 1}, {0, 1, 0, 1}, {0, -1, 0, 1}}) {
        const float a = glm::dot(side, from);
        const float b = glm::dot(side, to);
        if (a <= 0 && b <= 0) return std::nullopt;
        if (a < 0 || b < 0) (a < 0 ? from : to) = glm::mix(from, to, a / (a - b));
    }
    if (from.w <= 0 || to.w <= 0) return std::nullopt;
    return Stroke{share_of_picture(from / from.w), share_of_picture(to / to.w), color};
}

void add_box(std::vector<Stroke>& strokes, const std::array<glm::vec3, 8>& corners, const Camera& onlooker,
             glm::vec3 color) {
    const auto clip = [&](size_t corner) { return onlooker.clip_from_world() * glm::vec4(corners[corner], 1); };
    for (size_t corner = 0; corner < 8; ++corner) {
        for (const size_t axis_bit : {1, 2, 4}) {
            if ((corner & axis_bit) != 0) continue;
            if (const auto stroke = clip_edge(clip(corner), clip(corner | axis_bit), color)) strokes.push_back(*stroke);
        }
    }
}

}  // namespace

CameraSetup view_from_outside(const Stage& stage) {
    const CameraSetup& camera = stage.document.camera;
    Box<double> all = stage.subject();
    all.add(*camera.eye);
    const Bearing bearing{Bearing::of(*camera.eye - *camera.target).azimuth - 1.1, 0.6};
    return {all.centre() + bearing.direction() * 2.8 * all.radius(), all.centre()};
}

CameraSetup view_from(const Light& light, const Stage& stage) {
    const Box<double> subject = stage.subject();
    const glm::dvec3 forward = light.forward();
    if (light.type == LightType::spot)
        return {light.position, light.position + forward * subject.radius(), std::min(light.cone, 120.0)};
    if (light.type == LightType::point)
        return {light.position,
                subject.centre() - glm::dvec3(0, light.position == subject.centre() ? subject.radius() : 0, 0), 90};
    // From far enough off, the camera's rays are as good as parallel.
    constexpr double radii = 60;
    return {subject.centre() - forward * radii * subject.radius(), subject.centre(), glm::degrees(2 / radii)};
}

std::optional<CameraSetup> freeze_for_step(Stage& stage) {
    const Step* step = stage.step();
    CameraSetup& camera = stage.document.camera;
    if (step && step->has(Aid::outside)) return std::exchange(camera, view_from_outside(stage));
    if (step && step->has(Aid::from_light))
        return std::exchange(camera, view_from(stage.light(stage.step_light()), stage));
    return std::nullopt;
}

PaneSetup as_seen_from_outside(PaneSetup setup) {
    const std::vector<View>& views = setup.settings.technique().views;
    const auto outside = std::ranges::find(views, true, &View::from_outside);
    if (setup.view == "shaded" && outside != views.end()) setup.view = outside->id;
    return setup;
}

std::vector<Stroke> frustum_strokes(const Report& report, const Camera& frozen, float reach, const Camera& onlooker) {
    std::vector<Stroke> strokes;
    for (size_t i = 0; i < report.frusta.size(); ++i) {
        const auto& frustum = report.frusta[i];
        if (frustum) add_box(strokes, *frustum, onlooker, layer_colors()[i % layer_colors().size()]);
    }
    const glm::vec3 white(1);
    add_box(strokes, frozen.slice(0, reach), onlooker, white);
    for (const float split : report.splits) {
        if (split < reach) add_box(strokes, frozen.slice(split, split), onlooker, white);
    }
    return strokes;
}

}  // namespace shadowlab
