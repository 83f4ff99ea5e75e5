// The view from outside: the frozen camera's frustum and the technique's own, and a histogram of what it sees.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace shadowlab::ui {
namespace {

/// As in the cascades view.
ImU32 layer_color(size_t layer) {
    const glm::ivec3 color = layer_colors()[layer % layer_colors().size()] * 255.0F;
    return IM_COL32(color.r, color.g, color.b, 255);
}

void draw_edge(glm::vec4 from, glm::vec4 to, const Area& area, ImU32 color) {
    // Clipped to the sides of the view, which also cuts off whatever is behind the eye.
    for (const glm::vec4 side : {glm::vec4(1, 0, 0, 1), {-1, 0, 0, 1}, {0, 1, 0, 1}, {0, -1, 0, 1}}) {
        const float a = glm::dot(side, from);
        const float b = glm::dot(side, to);
        if (a <= 0 && b <= 0) return;
        if (a < 0 || b < 0) (a < 0 ? from : to) = glm::mix(from, to, a / (a - b));
    }
    if (from.w <= 0 || to.w <= 0) return;
    const auto at = [&](glm::vec4 clip) { return to_im(area.at(glm::vec2(clip.x, -clip.y) / clip.w / 2.0F + 0.5F)); };
    ImGui::GetBackgroundDrawList()->AddLine(at(from), at(to), IM_COL32(0, 0, 0, 150), em(0.24F));
    ImGui::GetBackgroundDrawList()->AddLine(at(from), at(to), color, em(0.12F));
}

void draw_box(const std::array<glm::vec3, 8>& corners, const glm::mat4& clip_from_world, const Area& area,
              ImU32 color) {
    for (size_t corner = 0; corner < 8; ++corner) {
        for (const size_t axis_bit : {1, 2, 4}) {
            if ((corner & axis_bit) != 0) continue;
            draw_edge(clip_from_world * glm::vec4(corners[corner], 1),
                      clip_from_world * glm::vec4(corners[corner | axis_bit], 1), area, color);
        }
    }
}

}  // namespace

void draw_frusta(const Session& session, LivePanes& panes, const Viewport& viewport) {
    if (!session.frozen) return;
    const glm::ivec2 size = viewport.picture_size(session);
    const glm::mat4 clip_from_world = session.stage.camera(size).clip_from_world();
    const Camera frozen = session.stage.camera(*session.frozen, size);
    const float reach = std::min(frozen.far_plane, panes.histogram().range.y);
    for (size_t pane = 0; pane < session.pane_count(); ++pane) {
        const Area shown = viewport.shown_area(session, pane);
        const Area whole = viewport.picture_area(session, pane);
        ImGui::GetBackgroundDrawList()->PushClipRect(to_im(shown.corner), to_im(shown.at({1, 1})));
        const Report report = panes.find(pane)->pane.shadows().report(session.light);
        for (size_t i = 0; i < report.frusta.size(); ++i) {
            if (report.frusta[i]) draw_box(*report.frusta[i], clip_from_world, whole, layer_color(i));
        }
        draw_box(frozen.slice(0, reach), clip_from_world, whole, IM_COL32_WHITE);
        for (const float split : report.splits) {
            if (split < reach) draw_box(frozen.slice(split, split), clip_from_world, whole, IM_COL32_WHITE);
        }
        ImGui::GetBackgroundDrawList()->PopClipRect();
    }
}

void histogram_panel(Session& session, LivePanes& panes, const Area& area) {
    if (!session.shows_histogram) return;
    begin_floating("Depths that the camera sees", session.shows_histogram,
                   area.at({1, 1}) - glm::vec2(em(0.6F), em(4.8F)), {1, 1}, {em(24), em(11)});
    const Histogram& histogram = panes.histogram();
    const std::vector<float> splits = panes.find(session.pane)->pane.shadows().report(session.light).splits;
    const Area box{to_glm(ImGui::GetCursorScreenPos()),
                   glm::max(to_glm(ImGui::GetContentRegionAvail()) - glm::vec2(0, em(2.8F)), em())};
    ImGui::Dummy(to_im(box.size));

    ImDrawList& shapes = *ImGui::GetWindowDrawList();
    const auto bins = static_cast<float>(histogram.shares.size());
    for (size_t i = 0; i < histogram.shares.size(); ++i) {
        const float place = static_cast<float>(i) / bins;
        const float depth = glm::mix(histogram.range.x, histogram.range.y, place + 0.5F / bins);
        const ImU32 color =
            splits.empty()
                ? palette::dim
                : layer_color(std::upper_bound(splits.begin() + 1, splits.end() - 1, depth) - splits.begin() - 1);
        shapes.AddRectFilled(to_im(box.at({place, 1 - histogram.shares[i]})), to_im(box.at({place + 1 / bins, 1})),
                             color);
    }
    std::vector<std::string> marks;
    for (const float split : splits) {
        const float place = (split - histogram.range.x) / (histogram.range.y - histogram.range.x);
        if (place >= 0 && place <= 1)
            shapes.AddLine(to_im(box.at({place, 0})), to_im(box.at({place, 1})), IM_COL32_WHITE, em(0.1F));
        marks.push_back(fmt::format("{:.3g}", split));
    }
    small_print(fmt::format("From {:.3g} to {:.3g} units", histogram.range.x, histogram.range.y), palette::dim);
    small_print(
        splits.empty() ? "The chosen pane has no cascades." : fmt::format("Splits at {}", fmt::join(marks, ", ")),
        palette::text);
    ImGui::End();
}

}  // namespace shadowlab::ui
