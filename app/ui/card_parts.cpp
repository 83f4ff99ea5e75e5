#include "ui/card_parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "measure/comparison.hpp"
#include "techniques/registry.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {

std::string card_title(const Session& session, size_t index) {
    const Document& document = session.stage.document;
    const std::string label = session.step() ? session.step()->label_of(index, document) : "";
    return label.empty() ? document.panes[index].settings.technique().title : label;
}

std::vector<std::string> measures_on_show(const Session& session) {
    std::vector<std::string> keys = claimable_measures();
    std::erase_if(keys, [&](const std::string& key) { return !session.step() || !session.step()->claims_of(key); });
    if (keys.empty()) return {"error", "wrong"};
    keys.resize(std::min<size_t>(keys.size(), 2));
    return keys;
}

std::string measure_text(const LivePane& live, const std::string& key) {
    const bool is_known = key == "shimmer" ? live.shimmer.has_value() : live.scores && live.scores->pixels > 0;
    const Result result{.settings = Settings(registry().find("none")),
                        .scores = live.scores.value_or(Scores()),
                        .shimmer = live.shimmer.value_or(0),
                        .memory_bytes = live.pane.shadows().memory_bytes()};
    return is_known ? find_column(key).text(result, 2) : "...";
}

bool is_current(const LivePane& live, const std::string& key) {
    return key == "shimmer" ? live.is_shaken : live.is_scored;
}

std::string cost_text(const LivePane& live) {
    if (!live.cost_ms) return "...";
    const double ms = *live.cost_ms;
    return ms < 1000 ? fmt::format("{:.{}f} ms", ms, ms < 10 ? 1 : 0) : fmt::format("{:.1f} s", ms / 1000);
}

void legend_entry(const std::string& label, glm::vec3 color, Face in) {
    const InFace face(in);
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos()) + em(0.1F);
    ImGui::GetWindowDrawList()->AddRectFilled(to_im(corner), to_im(corner + em(0.8F)), to_color(color), em(0.15F));
    ImGui::Dummy({em(0.8F), em()});
    ImGui::SameLine();
    text(label);
}

/// Side by side, every card covers the same part of the scene. Under a wipe, each keeps to its own edge.
void begin_card(const Session& session, size_t index, const Viewport& viewport, float width, bool is_compact) {
    const Area shown = viewport.shown_area(session, index);
    const glm::vec2 side(session.side_by_side ? 0 : index % 2, 0);
    const glm::vec2 top(session.side_by_side ? shown.corner.x : viewport.area.at(side).x, shown.corner.y);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        is_compact ? ImVec2(em(0.55F), em(0.45F)) : ImGui::GetStyle().WindowPadding);
    begin_overlay(fmt::format("card {} {}", index, session.presenting), top + em(0.6F) * (1.0F - 2.0F * side), side,
                  {width, 0}, ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar();
}

}  // namespace shadowlab::ui
