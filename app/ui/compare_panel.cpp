#include <algorithm>

#include "ui/panels.hpp"
#include "ui/plot_widget.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {
namespace {

void sort_as_asked(std::vector<const Result*>& rows) {
    const ImGuiTableSortSpecs* order = ImGui::TableGetSortSpecs();
    if (!order || order->SpecsCount == 0) return;
    const size_t column = order->Specs->ColumnIndex;
    if (column == 0) {
        std::ranges::sort(rows, {}, [](const Result* row) { return row->settings.technique().id; });
    } else {
        std::ranges::sort(rows, {}, [&](const Result* row) { return result_columns()[column - 1].value(*row); });
    }
    if (order->Specs->SortDirection == ImGuiSortDirection_Descending) std::ranges::reverse(rows);
}

/// With the passes on show, there is room for little else.
bool is_shown(const Column& column, bool shows_passes) {
    return !shows_passes || column.key == "error" || column.key == "ms";
}

void headings(bool shows_passes) {
    ImGui::TableSetupScrollFreeze(1, 1);
    ImGui::TableSetupColumn("Technique", ImGuiTableColumnFlags_WidthFixed, em(5.8F));
    for (const Column& column : result_columns()) {
        const ImGuiTableColumnFlags hidden = is_shown(column, shows_passes) ? 0 : ImGuiTableColumnFlags_Disabled;
        const ImGuiTableColumnFlags sorted = column.key == "error" ? ImGuiTableColumnFlags_DefaultSort : 0;
        ImGui::TableSetupColumn(column.label.substr(0, column.label.find(' ')).c_str(),
                                sorted | hidden | ImGuiTableColumnFlags_WidthFixed, em(4.8F));
    }
    ImGui::TableSetupColumn("Milliseconds by pass",
                            ImGuiTableColumnFlags_NoSort | ImGuiTableColumnFlags_WidthFixed |
                                (shows_passes ? 0 : ImGuiTableColumnFlags_Disabled),
                            em(35));
    ImGui::TableHeadersRow();
}

/// Returns the row that was clicked.
const Result* table(const std::vector<Result>& results, const Settings& current, bool shows_passes, float height) {
    const InFace face(Face::small);
    const auto flags =
        ImGuiTableFlags_Sortable | ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH;
    if (!ImGui::BeginTable("results", static_cast<int>(result_columns().size()) + 2, flags, {0, height}))
        return nullptr;
    headings(shows_passes);
    std::vector<const Result*> rows;
    rows.reserve(results.size());
    for (const Result& result : results) rows.push_back(&result);
    sort_as_asked(rows);

    const Result* clicked = nullptr;
    for (const Result* row : rows) {
        ImGui::TableNextColumn();
        const bool is_changed = row->settings != Settings(row->settings.technique());
        if (ImGui::Selectable((row->settings.technique().id + (is_changed ? "*" : "")).c_str(),
                              row->settings == current, ImGuiSelectableFlags_SpanAllColumns))
            clicked = row;
        help(row->settings.spec(), "Milliseconds by pass: " + row->passes_text());
        for (const Column& column : result_columns()) {
            ImGui::TableNextColumn();
            text(column.text(*row));
        }
        ImGui::TableNextColumn();
        text(row->passes_text(), palette::dim);
    }
    ImGui::EndTable();
    return clicked;
}

}  // namespace

void compare_panel(Session& session, Studies& studies, const Area& area) {
    if (!studies.table) return;
    bool is_open = true;
    begin_floating("Every technique on this view", is_open, area.at({0.5F, 0.5F}), {0.5F, 0.5F},
                   glm::min(glm::vec2(em(52), em(44)), area.size - em()));
    stay_in_front();
    if (ImGui::Button("Measure again")) studies.compare_all();
    ImGui::SameLine();
    ImGui::Checkbox("Time by pass", &studies.table->shows_passes);
    if (ImGui::GetWindowWidth() > em(44)) ImGui::SameLine();
    const bool is_current = studies.table->of.shows_same_as(session.from_inside().document);
    paragraph(is_current ? "Click one to put it in the chosen pane. * has your settings."
                         : "The view has changed since these were measured.",
              is_current ? palette::dim : palette::accent);

    const std::vector<Result>& results = studies.table->results;
    const Result* chosen = table(results, session.document().panes[session.pane].settings, studies.table->shows_passes,
                                 0.52F * ImGui::GetContentRegionAvail().y);
    if (const auto spot = plot_widget(results_plot(results), to_glm(ImGui::GetContentRegionAvail())))
        chosen = &results[*spot];
    if (chosen) session.put(session.pane, chosen->settings);
    ImGui::End();

    if (!is_open) studies.close_table();
}

}  // namespace shadowlab::ui
