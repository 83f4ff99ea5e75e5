#include "ui/export_dialog.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "ui/rows.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {
namespace {

void view_row(PaneSetup& setup) {
    Parameter choice{.label = "View", .help = "The pane switches to it too.", .initial = "shaded"};
    for (const View& view : views_of(setup.settings.technique())) choice.options.push_back({view.id, view.label});
    Value view = setup.view;
    if (parameter_row(choice, view)) setup.view = std::get<std::string>(view);
}

/// Returns what is wrong with the size, if anything.
std::string size_rows(Snapshot& snapshot) {
    row_label("Width, height");
    ImGui::InputInt2("##size", &snapshot.size.x);
    snapshot.size = glm::clamp(snapshot.size, 1, limits::image_side);
    double samples = snapshot.supersampling;
    number_row({.label = "Supersampling",
                .help = "Smooths edges. Scores never use it.",
                .initial = 2.0,
                .range = {1, 8, Scale::whole},
                .unit = "a side"},
               samples);
    snapshot.supersampling = static_cast<int>(samples);
    try {
        snapshot.check();
        return {};
    } catch (const Error& error) {
        return fmt::format("Too large: {}.", error.what());
    }
}

}  // namespace

void ExportDialog::draw(Session& session, Studies& studies, Filing& filing, DialogKeys keys) {
    if (std::exchange(is_opening_, false)) {
        ImGui::OpenPopup("export");
        snapshot_.size = {1080 * studies.size.x / studies.size.y, 1080};  // Framed as on screen.
    }
    if (!begin_dialog("export", {em(24), 0})) return;
    PaneSetup& setup = session.document().panes[session.pane];
    dialog_title("Export: " + setup.settings.technique().title);
    view_row(setup);
    const std::string problem = size_rows(snapshot_);
    if (!problem.empty()) small_print(problem, palette::danger);

    const bool goes_on =
        (toggle_button("Export...", problem.empty()) || (keys.enter && !ImGui::IsWindowAppearing())) && problem.empty();
    ImGui::SameLine();
    if (ImGui::Button("Cancel") || keys.escape || goes_on) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (!goes_on) return;

    snapshot_.pane = session.pane;
    snapshot_.look = {session.light};
    snapshot_.frozen = session.frozen;
    const std::string name =
        fmt::format("{}-{}-{}.png", session.stage.file.stem().string(), setup.settings.technique().id, setup.view);
    filing.ask_where("Export the view", name, [&studies, snapshot = snapshot_](const std::filesystem::path& path) {
        studies.export_view(snapshot, path);
    });
}

}  // namespace shadowlab::ui
