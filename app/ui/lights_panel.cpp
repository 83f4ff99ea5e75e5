#include <fmt/format.h>

#include <cmath>

#include "core/limits.hpp"
#include "ui/navigation.hpp"
#include "ui/panels.hpp"
#include "ui/rows.hpp"
#include "ui/widgets.hpp"

namespace shadowlab::ui {
namespace {

void light_list(Session& session) {
    std::vector<Light>& lights = session.document().lights;
    for (size_t i = 0; i < lights.size(); ++i) {
        if (list_item(
                fmt::format("Light {}: {}{}", i, name_of(lights[i].type), lights[i].shadows ? "" : ", no shadows"),
                i == session.light))
            session.light = i;
    }
    ImGui::BeginDisabled(lights.size() >= limits::lights);
    if (ImGui::Button("Add")) {
        lights.push_back(make_light(session.stage));
        session.light = lights.size() - 1;
    }
    ImGui::EndDisabled();
    help(fmt::format("Up to {} lights, each with its own shadow.", limits::lights));
    ImGui::SameLine();
    ImGui::BeginDisabled(lights.size() == 1);
    if (ImGui::Button("Remove")) {
        lights.erase(lights.begin() + static_cast<ptrdiff_t>(session.light));
        session.light = std::min(session.light, lights.size() - 1);
    }
    ImGui::EndDisabled();
    help("Removes the chosen light. A scene keeps at least one.");
    ImGui::SameLine();
    if (toggle_button("Animate", session.playing)) session.toggle_playing();
    help("Sends lights round the scene, each at its own orbit speed.", "Space");
    if (lights.size() > 1) small_print("Masks, maps and scores are those of the chosen light.");
}

void type_buttons(Light& light, const Stage& stage) {
    row_label("Type");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.2F), ImGui::GetStyle().ItemSpacing.y});
    for (const auto& [type, label] :
         {std::pair(LightType::sun, "Sun"), {LightType::spot, "Spot"}, {LightType::point, "Point"}}) {
        if (type != LightType::sun) ImGui::SameLine();
        if (toggle_button(label, light.type == type)) change_type(light, type, stage);
    }
    ImGui::PopStyleVar();
}

/// One of the two angles of where the light comes from: 0 for its bearing, and 1 for its height.
void angle_row(Light& light, int axis, const std::string& label) {
    const Bearing bearing = Bearing::of(-light.direction);
    glm::dvec2 angles =
        glm::round(glm::degrees(glm::dvec2(bearing.azimuth, bearing.elevation)) * 10.0) / 10.0 + 0.0;  // No -0.
    const Parameter angle{.label = label,
                          .help = axis == 0 ? "The compass direction that the light comes from."
                                            : "The angle above the horizon. Low light makes acne worse.",
                          .initial = angles[axis],
                          .range = axis == 0 ? Range{-180, 180} : Range{light.is_sun() ? 0.0 : -90.0, 90},
                          .unit = "degrees"};
    if (number_row(angle, angles[axis]))
        light.direction = -Bearing{glm::radians(angles.x), glm::radians(angles.y)}.direction();
}

void size_row(Light& light, const Stage& stage, const std::string& label, double initial) {
    const double widest = light.is_sun() ? 30 : std::exp2(std::ceil(std::log2(stage.subject().radius() / 2)));
    number_row(
        {.label = label,
         .help = "The diameter of the source, which sets the width of true penumbrae. The real sun's is half a degree.",
         .initial = initial,
         .range = {0, widest, Scale::logarithmic},
         .unit = light.is_sun() ? "degrees" : "units"},
        light.size);
}

void light_rows(Light& light, const Stage& stage) {
    const double scene_size = stage.subject().radius();
    type_buttons(light, stage);
    if (!light.is_sun())
        vector_row("Position", "Its handle in the picture can be dragged too.", light.position, scene_size / 200);
    if (light.type != LightType::point) angle_row(light, 0, "Bearing"), angle_row(light, 1, "Height");
    if (light.type == LightType::spot) {
        number_row(
            {.label = "Cone", .help = "Its full angle.", .initial = Light().cone, .range = {1, 179}, .unit = "degrees"},
            light.cone);
    }
    size_row(light, stage, "Size", 0);
    color_row("Colour", light.color);
    number_row({.label = "Intensity",
                .help = "1 suits a scene of any size.",
                .initial = 1.0,
                .range = {0, 10, Scale::logarithmic}},
               light.intensity);
    switch_row({.label = "Shadows", .help = "Without them it shines through everything.", .initial = true},
               light.shadows);
    number_row({.label = "Orbit",
                .help = "How fast it goes round as time runs.",
                .initial = 0.0,
                .range = {-90, 90},
                .unit = "degrees/s"},
               light.orbit);
}

}  // namespace

void lights_panel(Session& session) {
    light_list(session);
    heading(fmt::format("Light {}", session.light));
    session.stage.edit_light(session.light, [&](Light& light) { light_rows(light, session.stage); });
}

void light_control(Session& session, const Step& step, std::string_view key) {
    session.stage.edit_light(session.light, [&](Light& light) {
        if (key == "size") return size_row(light, session.stage, "Light's size", step.document.lights[step.light].size);
        if (light.type != LightType::point)
            angle_row(light, key == "height" ? 1 : 0, key == "height" ? "Light's height" : "Light's bearing");
    });
}

}  // namespace shadowlab::ui
