// Made entirely from a technique's declarations: nothing here knows one by name.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "techniques/registry.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace shadowlab::ui {
namespace {

void technique_list(Session& session, size_t index) {
    const InFace face(Face::body);
    std::string family;
    for (const Technique& technique : registry().all()) {
        if (std::exchange(family, technique.family) != technique.family) small_print(family, palette::accent);
        const bool is_current = &technique == &session.document().panes[index].settings.technique();
        if (list_item(technique.title, is_current)) session.switch_technique(index, technique);
        help(technique.summary, technique.id);
    }
}

void chooser(Session& session, size_t index) {
    const Technique& technique = session.document().panes[index].settings.technique();
    ImGui::SetNextItemWidth(-1);
    const InFace face(Face::heading);
    if (!ImGui::BeginCombo("##technique", technique.title.c_str(), ImGuiComboFlags_HeightLargest)) return;
    technique_list(session, index);
    ImGui::EndCombo();
}

/// The figures that belong under one control or, for an empty key, under none.
void figures_for(const Report& report, const std::string& key) {
    for (const Figure& figure : report.figures) {
        if (figure.parameter != key) continue;
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - (key.empty() ? 0 : em(0.2F)));
        small_print(fmt::format("{}: {}", figure.name, figure.value));
    }
}

/// A group in which nothing has any effect shrinks to the reason why.
void group(std::span<const Parameter> parameters, Settings& settings, const Situation& situation,
           const Report& report) {
    heading(parameters.front().group.empty() ? "Settings" : parameters.front().group);
    if (std::ranges::none_of(parameters, [&](const Parameter& p) { return p.why_idle(situation).empty(); })) {
        return small_print(parameters.front().why_idle(situation));
    }
    for (const Parameter& parameter : parameters) {
        Value value = settings.value(parameter.key);
        if (parameter_row(parameter, value, parameter.why_idle(situation))) settings.set(parameter.key, to_text(value));
        figures_for(report, parameter.key);
    }
}

void scores(const LivePane& live) {
    heading("Scores");
    const ImU32 color = live.is_scored ? palette::text : palette::dim;
    for (const ScoreField& field : score_fields) {
        ImGui::BeginGroup();
        text(field.label);
        ImGui::SameLine(em(8.2F));
        text(live.scores ? fmt::format("{:.3f}%", 100 * *live.scores.*field.value) : "...", color);
        ImGui::EndGroup();
        help(field.help);
    }
    text("GPU memory");
    ImGui::SameLine(ImGui::GetCursorPosX() + em(8.2F));
    text(format_bytes(live.pane.shadows().memory_bytes()));
}

}  // namespace

void technique_panel(Session& session, size_t index, const LivePane* live) {
    chooser(session, index);
    Settings& settings = session.document().panes[index].settings;
    const Technique& technique = settings.technique();
    small_print(technique.summary);
    help(technique.paper.empty() ? technique.summary : technique.paper);

    const Report report = live ? live->pane.shadows().report(session.light) : Report();
    figures_for(report, "");
    std::vector<Light> shadowed = session.document().lights;
    std::erase_if(shadowed, [](const Light& light) { return !light.shadows; });
    const Situation situation{settings, shadowed, *session.stage.scene()};
    for (auto first = technique.parameters.begin(); first != technique.parameters.end();) {
        const auto last = std::find_if(first, technique.parameters.end(),
                                       [&](const Parameter& p) { return p.group != first->group; });
        group({first, last}, settings, situation, report);
        first = last;
    }
    if (settings != Settings(technique) && ImGui::Button("Reset all")) settings = Settings(technique);
    if (live) scores(*live);
}

}  // namespace shadowlab::ui
