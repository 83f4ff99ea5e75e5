#include "ui/viewport.hpp"

#include <algorithm>

#include "ui/navigation.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace shadowlab::ui {
namespace {

/// The line that divides the picture along one axis, with a knob to say that it can be dragged.
void wipe(float& share, int axis, const Area& area) {
    const glm::vec2 across = glm::mat2(1)[axis];
    const glm::vec2 along = 1.0F - across;
    const glm::vec2 grip = area.size * along + em(1.5F) * across;
    ImGui::SetCursorScreenPos(to_im(area.at(across * share) - em(0.75F) * across));
    ImGui::InvisibleButton(axis == 0 ? "wipe across" : "wipe down", to_im(grip));
    const bool is_hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (is_hot) ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    if (ImGui::IsItemActive())
        share = std::clamp((to_glm(ImGui::GetMousePos()) - area.corner)[axis] / area.size[axis], 0.01F, 0.99F);

    ImDrawList& shapes = *ImGui::GetWindowDrawList();
    const ImU32 color = is_hot ? palette::accent : IM_COL32_WHITE;
    const glm::vec2 start = glm::round(area.at(across * share));
    shapes.AddRectFilled(to_im(start - em(0.06F) * across), to_im(start + area.size * along + em(0.06F) * across),
                         color);
    const glm::vec2 knob = start + area.size * along * 0.82F;
    shapes.AddCircleFilled(to_im(knob), em(0.85F), color);
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec2 base = knob + across * side * em(0.16F);
        shapes.AddTriangleFilled(to_im(base + along * em(0.3F)), to_im(base - along * em(0.3F)),
                                 to_im(base + across * side * em(0.4F)), palette::panel);
    }
}

void follow_mouse(Session& session, const Area& area) {
    ImGui::SetCursorScreenPos(to_im(area.corner));
    ImGui::InvisibleButton(
        "picture", to_im(area.size),
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsWindowHovered() && io.MouseWheel != 0) zoom(session.stage, io.MouseWheel);

    const glm::dvec2 drag = to_glm(io.MouseDelta) / area.size.y;
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated() || drag == glm::dvec2(0)) return;
    CameraSetup& camera = session.document().camera;
    if (ImGui::IsMouseDown(ImGuiMouseButton_Right)) return look_around(camera, drag);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Middle) || io.KeyShift) return pan(camera, drag);
    if (io.KeyCtrl) return drag_light(session.document().lights[session.light], session.stage, drag);
    orbit(camera, drag);
}

bool follow_keys(Session& session, const Window& window) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.WantTextInput || io.KeyCtrl || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return false;
    const auto axis = [&](char more, char less) {
        return (window.is_held(more) ? 1 : 0) - (window.is_held(less) ? 1 : 0);
    };
    const glm::dvec3 heading(axis('D', 'A'), axis('E', 'Q'), axis('W', 'S'));
    if (heading == glm::dvec3(0)) return false;
    // The first frame after a rest would otherwise count all of that rest as flight.
    fly(session.stage, heading * (io.KeyShift ? 3.0 : 1.0), std::min(io.DeltaTime, 0.1F));
    return true;
}

}  // namespace

bool Viewport::interact(Session& session, const Window& window) const {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    begin_pinned("viewport", area.corner, {0, 0}, area.size,
                 ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollbar |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    if (session.shows_panels) light_handles(session, area);
    if (session.pane_count() > 1) wipe(session.wipe.x, 0, area);
    if (session.pane_count() > 2) wipe(session.wipe.y, 1, area);
    follow_mouse(session, area);
    ImGui::End();
    return follow_keys(session, window);
}

std::vector<gl::Rect> Viewport::pane_areas(const Session& session) const {
    const size_t count = session.pane_count();
    const glm::ivec2 cut = glm::round(glm::vec2(pixels) * glm::vec2(session.wipe.x, 1 - session.wipe.y));
    std::vector<gl::Rect> areas;
    for (size_t i = 0; i < count; ++i) {
        glm::ivec2 low(0);
        glm::ivec2 high = pixels;
        const bool is_alone_in_row = i % 2 == 0 && i + 1 == count;
        if (!is_alone_in_row) (i % 2 == 0 ? high : low).x = cut.x;
        if (count > 2) (i < 2 ? low : high).y = cut.y;
        areas.push_back({low, high - low});
    }
    return areas;
}

}  // namespace shadowlab::ui
