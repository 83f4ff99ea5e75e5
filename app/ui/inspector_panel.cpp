// The account of one pixel: its verdict, its numbers and, for a shadow map, its diagrams.
#include <fmt/format.h>

#include <algorithm>

#include "ui/panels.hpp"
#include "ui/pixel_diagrams.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {
namespace {

void draw_verdict(const Explanation& explanation) {
    const auto percent = [](float share) { return fmt::format("{:.0f}% lit", 100 * share); };
    const InFace face(Face::heading);
    const bool is_wrong = explanation.truth && std::abs(*explanation.truth - explanation.result) > 0.5F;
    text(percent(explanation.result), is_wrong ? palette::danger : palette::text);
    ImGui::SameLine();
    text(explanation.truth ? "  The truth: " + percent(*explanation.truth) : "  Tracing the truth...");
}

void draw_numbers(const Explanation& explanation) {
    const InFace face(Face::small);
    if (!ImGui::BeginTable("numbers", 2, ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, em(8));
    std::vector<Figure> lines = explanation.lines;
    lines.insert(lines.begin(), {"The ray meets", explanation.blocker});
    for (const Figure& line : lines) {
        ImGui::TableNextColumn();
        paragraph(line.name);
        ImGui::TableNextColumn();
        paragraph(line.value, palette::text);
    }
    ImGui::EndTable();
}

void draw_side_by_side(const Explanation& explanation) {
    const float numbers_width = std::min(em(26), 0.5F * ImGui::GetContentRegionAvail().x);
    ImGui::BeginChild("numbers", {explanation.patch ? numbers_width : 0, 0});
    draw_verdict(explanation);
    draw_numbers(explanation);
    ImGui::EndChild();
    if (!explanation.patch) return;
    ImGui::SameLine();
    draw_diagrams(*explanation.patch, *explanation.section);
}

void draw_in_tabs(const Explanation& explanation) {
    draw_verdict(explanation);
    if (!ImGui::BeginTabBar("parts")) return;
    if (ImGui::BeginTabItem("Diagrams")) {
        draw_diagrams(*explanation.patch, *explanation.section);
        ImGui::EndTabItem();
    }
    if (ImGui::BeginTabItem("Numbers")) {
        draw_numbers(explanation);
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
}

/// The panel stands at the foot of the picture. If it would hide the pixel it goes up, but to just under the panes'
/// cards where there is room.
float top_clear_of(float pixel, float height, float room) {
    const float at_foot = room - height - em(0.5F);
    const float lowest_clear = std::max(at_foot - em(), room / 2);
    if (pixel <= lowest_clear) return at_foot;
    const float under_cards = em(9);
    return under_cards + height + em() < lowest_clear ? under_cards : em(0.5F);
}

}  // namespace

void inspector_panel(Session& session, const Explanation& explanation, size_t pane, const Area& area) {
    const glm::vec2 size = glm::min(glm::vec2(em(56), em(17.5F)), area.size * glm::vec2(1, 0.6F) - em());
    const float top = top_clear_of(session.probe->place.y * area.size.y, size.y, area.size.y);
    const std::string title =
        fmt::format("This pixel: {}###inspector", session.document().panes[pane].settings.technique().title);
    bool is_open = true;
    begin_floating(title, is_open, area.at({0.5F, 0}) + glm::vec2(0, top), {0.5F, 0}, size);
    const bool is_cramped = explanation.patch && ImGui::GetContentRegionAvail().x < em(46);
    is_cramped ? draw_in_tabs(explanation) : draw_side_by_side(explanation);
    ImGui::End();
    if (!is_open) session.probe.reset();
}

}  // namespace shadowlab::ui
