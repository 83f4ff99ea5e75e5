#include "ui/viewport.hpp"

#include <algorithm>

#include "ui/navigation.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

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
    const glm::vec2 knob = start + area.size * along * (axis == 0 ? 0.82F : 0.4F);
    shapes.AddCircleFilled(to_im(knob), em(0.85F), color);
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec2 base = knob + across * side * em(0.16F);
        shapes.AddTriangleFilled(to_im(base + along * em(0.3F)), to_im(base - along * em(0.3F)),
                                 to_im(base + across * side * em(0.4F)), palette::panel);
    }
}

/// Under a wipe the pixel stays put, and is explained by whichever pane now covers it.
void mark_probe(Session& session, const Viewport& viewport) {
    if (!session.probe) return;
    if (const auto& followed = session.probe->point) {
        const glm::vec4 clip = session.stage.to_clip(*followed, viewport.picture_size(session));
        session.probe->place = glm::clamp(share_of_picture(clip / std::max(clip.w, 1e-20F)), 0.0F, 0.999F);
    }
    const glm::vec2 point = viewport.picture_area(session, session.probe->pane).at(session.probe->place);
    session.probe->pane = viewport.locate(session, point).pane;
    ImGui::GetWindowDrawList()->AddCircle(to_im(point), em(0.6F), IM_COL32_BLACK, 0, em(0.3F));
    ImGui::GetWindowDrawList()->AddCircle(to_im(point), em(0.6F), IM_COL32_WHITE, 0, em(0.14F));
}

void follow_pointer(Session& session, const Viewport& viewport) {
    const ImGuiIO& io = ImGui::GetIO();
    if (!ImGui::IsItemHovered()) return;
    const Probe under = viewport.locate(session, to_glm(io.MousePos));
    session.pointer = under.place;
    const bool is_click = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                          io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < 9;
    if (!is_click) return;
    session.probe = under;
    session.select_pane(under.pane);
}

void follow_mouse(Session& session, const Viewport& viewport) {
    const Area& area = viewport.area;
    ImGui::SetCursorScreenPos(to_im(area.corner));
    ImGui::InvisibleButton(
        "picture", to_im(area.size),
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    follow_pointer(session, viewport);
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsWindowHovered() && io.MouseWheel != 0) zoom(session.stage, io.MouseWheel);

    const glm::dvec2 drag = to_glm(io.MouseDelta) / area.size.y;
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated() || drag == glm::dvec2(0)) return;
    CameraSetup& camera = session.document().camera;
    if (ImGui::IsMouseDown(ImGuiMouseButton_Right)) return look_around(camera, drag);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Middle) || io.KeyShift) return pan(camera, drag);
    if (io.KeyCtrl)
        return session.stage.edit_light(session.light, [&](Light& light) { drag_light(light, session.stage, drag); });
    orbit(camera, drag);
}

bool follow_keys(Session& session, const Window& window) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool is_listening = !keys_are_taken() && !io.KeyCtrl;
    session.flipped = is_listening && window.is_held('G');
    if (!is_listening) return false;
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
    if (session.has_panels()) light_handles(session, *this);
    if (session.side_by_side) {
        for (size_t pane = 0; pane < session.pane_count(); ++pane) {
            const Area cell = shown_area(session, pane);
            const ImVec2 corner = to_im(cell.corner);
            if (pane % 2 == 1)
                ImGui::GetWindowDrawList()->AddLine(corner, to_im(cell.at({0, 1})), palette::panel, em(0.25F));
            if (pane >= 2)
                ImGui::GetWindowDrawList()->AddLine(corner, to_im(cell.at({1, 0})), palette::panel, em(0.25F));
        }
    } else if (!session.flipped) {
        const glm::vec2 divided(1,
                                session.pane_count() == 3 ? session.wipe.y : 1);  // A third pane has its row to itself.
        if (session.pane_count() > 1) wipe(session.wipe.x, 0, {area.corner, area.size * divided});
        if (session.pane_count() > 2) wipe(session.wipe.y, 1, area);
    }
    follow_mouse(session, *this);
    mark_probe(session, *this);
    ImGui::End();
    return follow_keys(session, window);
}

glm::ivec2 Viewport::picture_size(const Session& session) const {
    if (!session.side_by_side) return pixels;
    const glm::ivec2 grid = pane_grid(session.pane_count());
    return (pixels + grid - 1) / grid;
}

gl::Rect Viewport::shown_pixels(const Session& session, size_t pane) const {
    const size_t count = session.pane_count();
    if (session.side_by_side) {
        const glm::ivec2 size = picture_size(session);
        return {(pixels - size) * glm::ivec2(pane % 2, pane < 2), size};
    }
    const glm::ivec2 cut = glm::round(glm::vec2(pixels) * glm::vec2(session.wipe.x, 1 - session.wipe.y));
    glm::ivec2 low(0);
    glm::ivec2 high = pixels;
    const bool is_alone_in_row = pane % 2 == 0 && pane + 1 == count;
    if (!is_alone_in_row) (pane % 2 == 0 ? high : low).x = cut.x;
    if (count > 2) (pane < 2 ? low : high).y = cut.y;
    return {low, high - low};
}

Area Viewport::shown_area(const Session& session, size_t pane) const {
    const gl::Rect shown = shown_pixels(session, pane);
    const glm::vec2 top_left(shown.corner.x, pixels.y - shown.corner.y - shown.size.y);
    return {area.at(top_left / glm::vec2(pixels)), area.size * glm::vec2(shown.size) / glm::vec2(pixels)};
}

Area Viewport::picture_area(const Session& session, size_t pane) const {
    return session.side_by_side ? shown_area(session, pane) : area;
}

Probe Viewport::locate(const Session& session, glm::vec2 point) const {
    size_t pane = session.pane_count() - 1;
    while (pane > 0 && glm::any(glm::lessThan(point, shown_area(session, pane).corner))) --pane;
    const Area picture = picture_area(session, pane);
    return {pane, (point - picture.corner) / picture.size};
}

}  // namespace shadowlab::ui
