// Made entirely from a technique's declarations: nothing here knows one by name.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "techniques/registry.hpp"
#include "ui/panels.hpp"
#include "ui/plot_widget.hpp"
#include "ui/rows.hpp"
#include "ui/widgets.hpp"

namespace shadowlab::ui {
namespace {

void technique_list(Session& session, size_t index) {
    const InFace face(Face::body);
    std::string family;
    for (const Technique* listed : registry().with_own()) {
        const Technique& technique = *listed;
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

/// What every row of one pane's panel needs.
struct Rows {
    Session& session;
    Studies& studies;
    size_t pane;
    Settings& settings;
    const Situation& situation;
    const Report& report;

    /// A group in which nothing has any effect shrinks to the reason why.
    void group(std::span<const Parameter> parameters) const {
        heading(parameters.front().group.empty() ? "Settings" : parameters.front().group);
        if (std::ranges::none_of(parameters, [&](const Parameter& p) { return p.why_idle(situation).empty(); })) {
            return small_print(parameters.front().why_idle(situation));
        }
        if (parameters.front().tuned) tune_row();
        for (const Parameter& parameter : parameters) row(parameter);
    }

    void row(const Parameter& parameter) const {
        Value value = settings.value(parameter.key);
        const std::string why_idle = parameter.why_idle(situation);
        if (parameter_row(parameter, value, why_idle)) settings.set(parameter.key, to_text(value));
        ImGui::PushID(parameter.key.c_str());
        const bool is_plotted =
            studies.curve && studies.curve->pane == pane && studies.curve->sweep.parameter == &parameter;
        if (std::holds_alternative<double>(value) && why_idle.empty()) {
            if (plot_button(is_plotted)) is_plotted ? studies.curve.reset() : studies.plot(pane, parameter);
            help("Plots acne and leak against this value.");
        }
        figures_for(report, parameter.key);
        if (is_plotted && studies.curve) curve(parameter);
        ImGui::PopID();
    }

    void curve(const Parameter& parameter) const {
        Plot plot = studies.curve->sweep.plot();
        plot.marked_x = settings.number(parameter.key);
        plot_widget(plot, {ImGui::GetContentRegionAvail().x, em(11)});

        Settings then = studies.curve->of.panes[pane].settings;
        then.set(parameter.key, to_text(settings.value(parameter.key)));
        const bool is_current = then == settings && studies.curve->of.shows_same_as(session.from_inside().document);
        if (!is_current && ImGui::Button("Something else has changed: plot again")) studies.plot(pane, parameter);
    }

    void tune_row() const {
        if (ImGui::Button("Tune")) studies.tune(pane);
        help("Searches this technique's biases for the least error on this view.", "T");
        ImGui::SameLine();
        ImGui::BeginDisabled(!session.document().lights[session.light].is_sun());
        ImGui::Checkbox("for sun heights 10° to 75°", &studies.tunes_all_heights);
        ImGui::EndDisabled();
        help("Finds one setting for the whole day, in place of one for the light as it is.");
        if (!studies.tuned || studies.tuned->pane != pane || studies.tuned->tuning.tuned != settings) return;
        const Tuning& tuning = studies.tuned->tuning;
        for (const auto& [label, of] : {std::pair("Before", &tuning.before), {"After", &tuning.after}}) {
            small_print(fmt::format("{}: error {}, acne {}, leak {}", label, format_percent(of->error),
                                    format_percent(of->acne), format_percent(of->leak)),
                        palette::accent);
        }
    }
};

void score_row(const char* label, const std::string& value, bool is_current, std::string_view explanation) {
    ImGui::BeginGroup();
    text(label);
    ImGui::SameLine(em(7.6F));
    text(value, is_current ? palette::text : palette::dim);
    ImGui::EndGroup();
    help(explanation);
}

void scores(const LivePane& live) {
    heading("Scores");
    for (const ScoreField& field : score_fields) {
        score_row(field.label, live.scores ? format_percent(*live.scores.*field.value, 3) : "...", live.is_scored,
                  field.help);
    }
    score_row("Shimmer", live.shimmer ? format_percent(*live.shimmer, 3) : "...", live.is_shaken, shimmer_help);
    score_row("GPU memory", format_bytes(live.pane.shadows().memory_bytes()), true, "What the technique itself holds.");
}

}  // namespace

void technique_panel(Session& session, Studies& studies, Filing& filing, size_t index, const LivePane* live) {
    chooser(session, index);
    Settings& settings = session.document().panes[index].settings;
    const Technique& technique = settings.technique();
    small_print(technique.summary);
    help(technique.paper.empty() ? technique.summary : technique.paper);

    const Report report = live ? live->pane.shadows().report(session.light) : Report();
    figures_for(report, "");
    const std::vector<Light> shadowed = with_shadows(session.document().lights);
    const Situation situation{settings, shadowed, *session.stage.scene()};
    for (auto first = technique.parameters.begin(); first != technique.parameters.end();) {
        const auto last = std::find_if(first, technique.parameters.end(),
                                       [&](const Parameter& p) { return p.group != first->group; });
        Rows{session, studies, index, settings, situation, report}.group({first, last});
        first = last;
    }
    ImGui::Spacing();
    if (ImGui::Button("Reset all")) settings = Settings(technique);
    ImGui::SameLine();
    if (ImGui::Button("Copy to the other panes")) session.copy_to_other_panes();
    if (!technique.filter_shader.empty()) {
        if (ImGui::Button("Edit a copy of the shader...")) filing.copy_shader();
        help("Saves this filter's shader as a file of your own, and shows that in this pane. It needs no compiler.");
    }
    if (live) scores(*live);
}

}  // namespace shadowlab::ui
