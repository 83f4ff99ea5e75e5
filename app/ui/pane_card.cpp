#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "measure/comparison.hpp"
#include "ui/card_parts.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {
namespace {

/// The settings that are not at their defaults, wrapped between one and the next.
void changed_settings(const Settings& settings, bool with_id) {
    const std::string spec = settings.spec();
    const std::string& id = settings.technique().id;
    const std::string words = (with_id ? id + "," : "") + spec.substr(std::min(id.size() + 1, spec.size()));
    if (words.empty()) return;
    const InFace face(Face::small);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.6F), em(0.15F)});
    for (const std::string_view change : split(words, ',')) {
        if (ImGui::CalcTextSize(change.data(), change.data() + change.size()).x > ImGui::GetContentRegionAvail().x)
            ImGui::NewLine();
        text(change, palette::dim);
        ImGui::SameLine();
    }
    ImGui::NewLine();
    ImGui::PopStyleVar();
}

/// A figure that is out of date is dimmed until it has been measured again.
void figure(const char* label, const std::string& value, bool is_current, std::string_view explanation) {
    ImGui::TableNextColumn();
    ImGui::BeginGroup();
    small_print(label);
    const InFace face(Face::title);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - em(0.25F));
    text(value, is_current ? palette::text : IM_COL32(120, 126, 138, 255));
    ImGui::EndGroup();
    help(explanation);
}

void figures(const Session& session, const LivePane& live) {
    const std::vector<std::string> keys = measures_on_show(session);
    if (!ImGui::BeginTable("figures", static_cast<int>(keys.size()) + 1, ImGuiTableFlags_SizingStretchSame)) return;
    for (const std::string& key : keys)
        figure(find_column(key).label.c_str(), measure_text(live, key), is_current(live, key), find_column(key).help);
    figure("Cost", cost_text(live), live.is_timed,
           fmt::format("A whole frame, drawn from nothing. The technique holds {} of GPU memory.",
                       format_bytes(live.pane.shadows().memory_bytes())));
    ImGui::EndTable();
}

/// Buttons for the first `count` views, which are in daily use, and a menu of the rest.
void view_buttons(PaneSetup& setup, size_t count) {
    const std::vector<View> views = views_of(setup.settings.technique());
    const InFace face(Face::small);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.2F), em(0.4F)});
    const auto buttons = std::span(views).first(count);
    for (const View& view : buttons) {
        if (toggle_button(view.label, view.id == setup.view)) setup.view = view.id;
        help(view.help);
        ImGui::SameLine();
    }
    const bool is_other = std::ranges::count(buttons, setup.view, &View::id) == 0;
    if (toggle_button((is_other ? find_view(setup.settings.technique(), setup.view).label : "More...") + "###more",
                      is_other))
        ImGui::OpenPopup("views");
    ImGui::PopStyleVar();

    if (!ImGui::BeginPopup("views")) return;
    std::vector<View> others = setup.settings.technique().views;
    others.insert(count == 0 ? others.begin() : others.end(), views.begin() + std::ssize(buttons),
                  views.end() - std::ssize(others));
    for (const View& view : others) {
        if (ImGui::Selectable(view.label.c_str(), view.id == setup.view)) setup.view = view.id;
        help(view.help);
    }
    ImGui::EndPopup();
}

void explain_view(const PaneSetup& setup, LivePane& live, const Report& report) {
    if (setup.view == "error") {
        const Scores scores = live.scores.value_or(Scores());
        legend_entry(
            fmt::format("False shadow {} (acne {})", format_percent(scores.false_shadow), format_percent(scores.acne)),
            false_shadow_color);
        legend_entry(fmt::format("Missing shadow {} (leak {})", format_percent(scores.missing_shadow),
                                 format_percent(scores.leak)),
                     missing_shadow_color);
    }
    if (setup.view == "shimmer") {
        legend_entry("Darker after a small move", false_shadow_color);
        legend_entry("Lighter", missing_shadow_color);
    }
    if (setup.view == "difference") {
        legend_entry("Darker than the pane beside it", false_shadow_color);
        legend_entry("Lighter", missing_shadow_color);
    }
    const View view = find_view(setup.settings.technique(), setup.view);
    if (std::ranges::count(setup.settings.technique().views, view.id, &View::id) > 0) small_print(view.help);
    live.layer = std::min(live.layer, report.layers - 1);
    if (!view.layered || report.layers == 1) return;
    ImGui::SetNextItemWidth(-1);
    if (!ImGui::BeginCombo("##layer", live.layer < 0 ? "All layers" : fmt::format("Layer {}", live.layer).c_str()))
        return;
    for (int layer = -1; layer < report.layers; ++layer) {
        if (ImGui::Selectable(layer < 0 ? "All layers" : fmt::format("Layer {}", layer).c_str(), layer == live.layer))
            live.layer = layer;
    }
    ImGui::EndCombo();
}

/// A thin bar along the card's foot, so that the card keeps its size.
void progress_line(float progress) {
    const glm::vec2 foot = to_glm(ImGui::GetWindowPos()) + glm::vec2(em(0.8F), ImGui::GetWindowHeight() - em(0.4F));
    const float width = ImGui::GetWindowWidth() - em(1.6F);
    ImGui::GetWindowDrawList()->AddLine(to_im(foot), {foot.x + width, foot.y}, palette::hovered, em(0.16F));
    ImGui::GetWindowDrawList()->AddLine(to_im(foot), {foot.x + width * std::max(progress, 0.03F), foot.y},
                                        palette::accent, em(0.16F));
}

}  // namespace

void flipped_card(const Area& area) {
    begin_overlay("flipped", area.at({0.5F, 0}) + glm::vec2(0, em(0.6F)), {0.5F, 0}, {0, 0});
    dialog_title("Ray-traced reference");
    ImGui::End();
}

void pane_card(Session& session, size_t index, LivePane& live, const Viewport& viewport, float truth_progress) {
    const float room = viewport.area.size.x / 2 - em();
    const bool is_compact = session.pane_count() > 2 || room < em(17);
    begin_card(session, index, viewport, std::min(em(is_compact ? 13 : 17.6F), room), is_compact);
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        session.select_pane(index);

    PaneSetup& setup = session.document().panes[index];
    const bool is_chosen = session.pane == index;
    {
        const InFace face(is_compact ? Face::heading : Face::title);
        paragraph(card_title(session, index), is_chosen && session.pane_count() > 1 ? palette::accent : palette::text);
    }
    changed_settings(setup.settings, session.step() && !session.step()->label_of(index, session.document()).empty());
    if (is_compact) {
        small_print(fmt::format("Error {} in {}", measure_text(live, "error"), cost_text(live)),
                    live.is_scored ? palette::text : palette::dim);
    } else {
        figures(session, live);
    }
    if (session.shows_panels && (is_chosen || !is_compact)) view_buttons(setup, is_compact ? 0 : 3);
    const Shadows& shadows = live.pane.shadows();
    explain_view(setup, live, shadows.report(session.light));
    for (const std::string& note : shadows.notes()) small_print(note, palette::accent);
    if (truth_progress < 1) progress_line(truth_progress);
    ImGui::End();
}

}  // namespace shadowlab::ui
