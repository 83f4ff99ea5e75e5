#include "ui/commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "document/command_line.hpp"
#include "techniques/registry.hpp"
#include "ui/gui.hpp"

namespace shadowlab::ui {
namespace {

void step_technique(Session& session, int step) {
    const std::vector<const Technique*> all = registry().with_own();
    const std::string& id = session.document().panes[session.pane].settings.technique().id;
    const ptrdiff_t current = std::ranges::find(all, id, &Technique::id) - all.begin();
    session.switch_technique(session.pane, *all[(current + step + std::ssize(all)) % std::ssize(all)]);
}

void step_view(PaneSetup& setup) {
    const std::vector<View> views = views_of(setup.settings.technique());
    setup.view = views[(std::ranges::find(views, setup.view, &View::id) - views.begin() + 1) % std::ssize(views)].id;
}

void copy_command_line(Session& session) {
    try {
        ImGui::SetClipboardText(command_line_for(session.from_inside()).c_str());
        session.messages.say("Copied the command that opens this set-up.");
    } catch (const Error& error) {
        session.messages.fail(fmt::format("Nothing was copied: {}", error.what()));
    }
}

void add_file_commands(std::vector<Command>& all, Filing& filing, ExportDialog& export_dialog,
                       const std::function<void()>& take_screenshot) {
    all.push_back({"File", "Open...", "Ctrl+O", [&] { filing.browse(); }});
    for (const std::string& name : names_of(bundled_scenes(), &Bundled::name))
        all.push_back({"File/Open bundled", name, "", [&filing, name] { filing.open(name); }});
    all.push_back({"File", "Add a model...", "", [&] { filing.browse_to_add(); }});
    all.push_back({"File", "Save the scene", "Ctrl+S", [&] { filing.save(); }});
    all.push_back({"File", "Save the scene as...", "Ctrl+Shift+S", [&] { filing.save_as(); }});
    all.push_back({"File", "Save a screenshot", "P", take_screenshot});
    all.push_back({"File", "Export a view...", "Ctrl+E", [&] { export_dialog.open(); }});
    all.push_back({"File", "Quit", "Ctrl+Q", [&] { filing.quit(); }});
}

void add_edit_commands(std::vector<Command>& all, Session& session) {
    all.push_back({"Edit", "Undo", "Ctrl+Z", [&] { session.undo(-1); }});
    all.push_back({"Edit", "Redo", "Ctrl+Shift+Z", [&] { session.undo(1); }});
    all.push_back({"", "Redo", "Ctrl+Y", [&] { session.undo(1); }});
    all.push_back({"Edit", "Copy as a command line", "Ctrl+C", [&] { copy_command_line(session); }});
}

Command toggle(std::string menu, std::string label, std::string key, bool& on) {
    return {std::move(menu), std::move(label), std::move(key), [&on] { on = !on; }, [&on] { return on; }};
}

void add_study_commands(std::vector<Command>& all, Session& session, Studies& studies) {
    all.push_back({"Study", "Compare every technique", "C", [&] { studies.compare_all(); }});
    all.push_back({"Study", "Tune the bias", "T", [&] { studies.tune(session.pane); }});
    all.push_back(toggle("Study", "Magnifier", "Z", session.magnifying));
    all.push_back({"Study", "Look from outside", "O", [&] { session.toggle_outside(); },
                   [&] { return session.frozen.has_value(); }});
    all.push_back({"Study", "Look from the light", "L", [&] { session.look_from_light(); }});
    all.push_back(toggle("Study", "Depth histogram", "B", session.shows_histogram));
}

void add_pane_commands(std::vector<Command>& all, Session& session) {
    const auto setup = [&session]() -> PaneSetup& { return session.document().panes[session.pane]; };
    const auto add_view = [&](const char* label, const char* key, const std::string& id) {
        all.push_back({"Pane", label, key, [=] { setup().view = setup().view == id ? "shaded" : id; },
                       [=] { return setup().view == id; }});
    };
    all.push_back({"Pane", "Next technique", "Down", [&] { step_technique(session, 1); }});
    all.push_back({"Pane", "Previous technique", "Up", [&] { step_technique(session, -1); }});
    add_view("Show the mask", "M", "mask");
    add_view("Show the error", "X", "error");
    add_view("Show the difference", "N", "difference");
    all.push_back({"Pane", "Copy to the other panes", "=", [&] { session.copy_to_other_panes(); }});
    all.push_back({"Pane", "Next view", "V", [=] { step_view(setup()); }});
    for (size_t i = 0; i < most_panes; ++i) {
        all.push_back({"", fmt::format("Choose pane {}", i + 1), std::to_string(i + 1),
                       [&session, i] { session.select_pane(i); }});
    }
}

void add_view_commands(std::vector<Command>& all, Session& session) {
    for (const auto& [label, panes] : {std::pair("One pane", 1), {"Two panes", 2}, {"Four panes", 4}}) {
        const size_t count = panes;
        all.push_back({"View", label, fmt::format("Ctrl+{}", count),
                       [&session, count] { session.set_pane_count(count); },
                       [&session, count] { return session.pane_count() == count; }});
    }
    all.push_back(toggle("View", "Side by side", "I", session.side_by_side));
    all.push_back({"View", "Frame the scene", "F", [&] { session.stage.frame_subject(); }});
    all.push_back({"View", "Reset the camera", "R", [&] { session.reset_camera(); }});
    all.push_back(
        {"View", "Run the time", "Space", [&] { session.toggle_playing(); }, [&] { return session.playing; }});
    all.push_back({"View", "Hide the panels", "H", [&] { session.shows_panels = !session.shows_panels; },
                   [&] { return !session.shows_panels; }});
}

void add_lesson_commands(std::vector<Command>& all, Session& session, Filing& filing, Lessons& lessons) {
    for (int number = 1; const Bundled& lesson : lessons.bundled) {
        all.push_back({"Lessons", fmt::format("{}. {}", number++, lesson_title(lesson.file)), "",
                       [&] { filing.open(lesson.name); }, [&] { return session.stage.file == lesson.file; }});
    }
    const auto has_lesson = [&] { return !session.stage.lesson().steps.empty(); };
    const auto is_in_lesson = [&] { return session.in_lesson; };
    const auto leave_or_return = [&] { session.in_lesson = session.follows_lesson = !session.in_lesson; };
    all.push_back({"Lessons/This lesson", "Next step", "Right", [&] { lessons.step(1); }, {}, is_in_lesson});
    all.push_back({"Lessons/This lesson", "Previous step", "Left", [&] { lessons.step(-1); }, {}, is_in_lesson});
    all.push_back({"Lessons/This lesson", "As it was saved", "", [&] { session.go_to_step(0); }, {}, has_lesson});
    all.push_back({"Lessons/This lesson", "Leave or show the lesson", "K", leave_or_return, is_in_lesson, has_lesson});
    all.push_back({"", "Next step", "PageDown", [&] { lessons.step(1); }});  // What a presenter's remote sends.
    all.push_back({"", "Previous step", "PageUp", [&] { lessons.step(-1); }});
}

}  // namespace

std::vector<Command> make_commands(Session& session, Filing& filing, Studies& studies, Lessons& lessons,
                                   ExportDialog& export_dialog, Window& window,
                                   const std::function<void()>& take_screenshot) {
    std::vector<Command> all;
    add_file_commands(all, filing, export_dialog, take_screenshot);
    add_edit_commands(all, session);
    add_pane_commands(all, session);
    add_view_commands(all, session);
    all.push_back(toggle("View", "Present", "F5", session.presenting));
    all.push_back({"View", "Full screen", "F11", [&] { window.toggle_full_screen(); }});
    add_study_commands(all, session, studies);
    add_lesson_commands(all, session, filing, lessons);
    all.push_back({"Help", "Mouse and keys", "?", [&] { session.shows_help = !session.shows_help; }});
    return all;
}

}  // namespace shadowlab::ui
