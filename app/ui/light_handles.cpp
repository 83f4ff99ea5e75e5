#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/constants.hpp>

#include "ui/navigation.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace shadowlab::ui {
namespace {

void draw_bulb(glm::vec2 centre, const Light& light, bool is_chosen) {
    const glm::vec3 tint = glm::convertLinearToSRGB(light.color);
    ImDrawList& shapes = *ImGui::GetWindowDrawList();
    shapes.AddCircleFilled(to_im(centre), em(0.8F), IM_COL32(20, 23, 29, 170));
    shapes.AddCircleFilled(to_im(centre), em(0.34F), to_color(tint));
    for (int i = 0; i < 8; ++i) {
        const float angle = static_cast<float>(i) * glm::quarter_pi<float>();
        const glm::vec2 ray(std::cos(angle), std::sin(angle));
        shapes.AddLine(to_im(centre - 0.5F + ray * em(0.46F)), to_im(centre - 0.5F + ray * em(0.7F)),
                       is_chosen ? palette::accent : palette::dim, em(0.1F));
    }
}

/// Returns true while it is held.
bool grip(glm::vec2 centre, float radius) {
    ImGui::SetCursorScreenPos(to_im(centre - radius));
    ImGui::InvisibleButton("grip", {2 * radius, 2 * radius});
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    return ImGui::IsItemActive();
}

/// The sky as seen from above, with the camera looking up the screen: the middle is overhead, and the rim the horizon.
void sun_dial(Light& sun, const CameraSetup& camera, const Area& area) {
    const float radius = em(3);
    const glm::vec2 centre = area.at({0, 1}) + glm::vec2(radius + em(1.2F), -radius - em(2.2F));
    const double ahead = Bearing::of(*camera.target - *camera.eye).azimuth;
    if (grip(centre, radius + em(0.6F))) {
        const glm::dvec2 from_centre = (to_glm(ImGui::GetMousePos()) - centre) / radius;
        const double elevation = glm::half_pi<double>() * std::max(1 - glm::length(from_centre), 0.02);
        sun.direction = -Bearing{ahead + std::atan2(from_centre.x, -from_centre.y), elevation}.direction();
    }
    help("Drag the sun. The middle is overhead, the rim is the horizon, and up is straight ahead.",
         "Or hold Ctrl and drag anywhere in the picture.");

    ImDrawList& shapes = *ImGui::GetWindowDrawList();
    shapes.AddRectFilled(to_im(centre - radius - em(0.6F)), to_im(centre + radius + glm::vec2(em(0.6F), em(1.6F))),
                         palette::card, ImGui::GetStyle().WindowRounding);
    shapes.AddCircleFilled(to_im(centre), radius, palette::field);
    for (const float ring : {1 / 3.0F, 2 / 3.0F, 1.0F})
        shapes.AddCircle(to_im(centre), radius * ring, palette::pressed);

    const Bearing bearing = Bearing::of(-sun.direction);
    const double reach = std::min(1 - bearing.elevation / glm::half_pi<double>(), 1.0) * radius;
    const glm::vec2 place =
        centre + glm::vec2(reach * glm::dvec2(std::sin(bearing.azimuth - ahead), -std::cos(bearing.azimuth - ahead)));
    shapes.AddLine(to_im(centre), to_im(place), palette::dim);
    draw_bulb(place, sun, true);

    const InFace face(Face::small);
    const std::string caption = fmt::format("Sun at {:.0f}°", glm::degrees(bearing.elevation));
    shapes.AddText(
        to_im(glm::round(centre + glm::vec2(-ImGui::CalcTextSize(caption.c_str()).x / 2, radius + em(0.4F)))),
        palette::text, caption.c_str());
}

/// A light that is out of view has its handle at the picture's edge, on its own side.
glm::vec2 place_on_screen(glm::dvec3 position, const Stage& stage, const Area& area) {
    const glm::vec4 clip = stage.to_clip(position, area.size);
    const glm::vec2 limit = 1.0F - em(2.4F) / area.size;
    const glm::vec2 excess = glm::abs(glm::vec2(clip)) / limit;
    const glm::vec2 ndc = glm::vec2(clip) / std::max({clip.w, excess.x, excess.y, 1e-20F});
    return area.at(share_of_picture(ndc));
}

void lamp_handle(Session& session, size_t index, Light& light, const Area& area) {
    if (grip(place_on_screen(light.position, session.stage, area), em(0.9F))) {
        session.light = index;
        if (!ImGui::IsItemActivated())
            drag_light(light, session.stage, to_glm(ImGui::GetIO().MouseDelta) / area.size.y);
    }
    help(fmt::format("Light {}, a {} light. Drag it.", index, name_of(light.type)));

    const glm::vec2 place = place_on_screen(light.position, session.stage, area);
    if (light.type == LightType::spot) {
        const double length = 0.08 * glm::distance(light.position, *session.document().camera.eye);
        const glm::vec2 aim =
            place_on_screen(light.position + glm::dvec3(light.forward()) * length, session.stage, area);
        ImGui::GetWindowDrawList()->AddLine(to_im(place), to_im(aim), palette::accent, em(0.1F));
    }
    draw_bulb(place, light, index == session.light);
}

}  // namespace

void light_handles(Session& session, const Viewport& viewport) {
    const CameraSetup& camera = session.document().camera;
    for (size_t i = 0; i < session.document().lights.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        session.stage.edit_light(i, [&](Light& light) {
            if (!light.is_sun() && light.position != camera.eye)
                lamp_handle(session, i, light, viewport.picture_area(session, 0));
            if (light.is_sun() && i == session.light) sun_dial(light, camera, viewport.area);
        });
        ImGui::PopID();
    }
}

}  // namespace shadowlab::ui
