// The view from outside: the frozen camera's frustum and the technique's own, and a histogram of what it sees.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "frame/outside.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {
namespace {

/// As in the cascades view.
ImU32 layer_color(size_t layer) {
    return to_color(layer_colors()[layer % layer_colors().size()]);
}

}  // namespace

void draw_frusta(const Session& session, LivePanes& panes, const Viewport& viewport) {
    if (!session.frozen) return;
    const glm::ivec2 size = viewport.picture_size(session);
    const Camera frozen = session.stage.camera(*session.frozen, size);
    ImDrawList& shapes = *ImGui::GetBackgroundDrawList();
    for (size_t pane = 0; pane < session.pane_count(); ++pane) {
        const Area shown = viewport.shown_area(session, pane);
        const Area whole = viewport.picture_area(session, pane);
        const Report report = panes.find(pane)->pane.shadows().report(session.light);
        shapes.PushClipRect(to_im(shown.corner), to_im(shown.at({1, 1})));
        for (const auto& [from, to, color] :
             frustum_strokes(report, frozen, panes.histogram().range.y, session.stage.camera(size))) {
            shapes.AddLine(to_im(whole.at(from)), to_im(whole.at(to)), IM_COL32(0, 0, 0, 150), em(0.28F));
            shapes.AddLine(to_im(whole.at(from)), to_im(whole.at(to)), to_color(color), em(0.16F));
        }
        shapes.PopClipRect();
    }
}

void histogram_panel(Session& session, LivePanes& panes, const Area& area) {
    if (!session.shows_histogram) return;
    begin_floating("Depths that the camera sees", session.shows_histogram,
                   area.at({1, 1}) - glm::vec2(em(0.6F), em(4.8F)), {1, 1},
                   {std::min(em(24), area.size.x - em(1.2F)), em(11)});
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
