#include "ui/session.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "frame/outside.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::ui {
namespace {

/// The pane keeps its view only if the new technique has it too.
void change_settings(PaneSetup& setup, const Settings& settings) {
    setup.settings = settings;
    if (std::ranges::count(views_of(settings.technique()), setup.view, &View::id) == 0) setup.view = "shaded";
}

/// Returns whether any of the user's own filters had been edited since.
bool renew_filters(Document& document) {
    bool any = false;
    for (PaneSetup& setup : document.panes) {
        const Technique& latest = registry().latest(setup.settings.technique());
        if (&latest == &setup.settings.technique()) continue;
        change_settings(setup, setup.settings.carried_to(latest));
        any = true;
    }
    return any;
}

/// Whether a pane's filter has since lost a key, so that a file which names it would no longer open.
bool has_lost_a_key(const PaneSetup& setup) {
    const Technique& then = setup.settings.technique();
    if (!then.is_own()) return false;
    const Settings now(registry().latest(then));
    return !std::ranges::all_of(then.parameters, [&](const Parameter& parameter) { return now.has(parameter.key); });
}

}  // namespace

Session::Session(const Stage& opened) : stage(opened), saved_(opened) {
    adopt(opened);
}

void Session::announce_warnings(const Stage& loaded) {
    const std::vector<std::string> warnings = loaded.warnings();
    if (warnings.empty()) return;
    const std::string more = fmt::format(" (and {} more, listed under Scene)", warnings.size() - 1);
    messages.warn(warnings.front() + (warnings.size() > 1 ? more : ""));
}

void Session::adopt(const Stage& opened) {
    stage = saved_ = opened;
    history_before_opening_ = std::exchange(history_, History(stage.document));
    in_lesson = follows_lesson = !stage.lesson().steps.empty();
    stage_step();
    announce_warnings(stage);
    if (document().panes.size() > most_panes) {
        messages.warn(fmt::format("The window shows the first {} of {} panes.", most_panes, document().panes.size()));
    }
    keep_selection_valid();
}

void Session::stage_step() {
    const Step* shown = stage.step();
    frozen = freeze_for_step(stage);
    probe.reset();
    playing = false;
    plays_once_measured = shown && shown->has(Aid::play) && document().period() > 0;
    ++showing;
    if (!shown) return;
    side_by_side = shown->has(Aid::side_by_side);
    shows_histogram = shown->has(Aid::histogram);
    if (shown->inspected) probe = {.point = shown->inspected};
    wipe = glm::vec2(0.5F);
    light = stage.step_light();
    pane = 0;
}

void Session::go_to_step(size_t number) {
    record_history();
    try {
        Stage moved = stage;
        moved.go_to_step(number);
        stage = saved_ = moved;
    } catch (const Error& error) {
        return messages.fail(fmt::format("Step {} cannot be shown: {}", number, error.what()));
    }
    in_lesson = follows_lesson = true;
    stage_step();
    keep_selection_valid();
}

void Session::reload_own_filters() {
    for (const PaneSetup& setup : document().panes) {
        if (setup.settings.technique().is_own()) registry().find(setup.settings.technique().filter_shader);
    }
}

/// Undo, or a lesson's step, can bring back a filter as it was before it was edited.
void Session::renew_own_filters() {
    renew_filters(saved_.document);
    if (renew_filters(stage.document)) history_.revise(renew_filters);
}

void Session::keep_selection_valid() {
    pane = std::min(pane, pane_count() - 1);
    light = std::min(light, document().lights.size() - 1);
    object = std::min(object, document().objects.size() - 1);
    if (probe && probe->pane >= pane_count()) probe.reset();
}

std::string Session::pane_name(size_t index) const {
    if (pane_count() == 1) return "Technique";
    if (pane_count() == 2) return index == 0 ? "Left" : "Right";
    return std::to_string(index + 1);
}

void Session::select_pane(size_t index) {
    if (index >= pane_count()) return;
    pane = index;
    follows_pane = !in_lesson;
}

void Session::set_pane_count(size_t count) {
    std::vector<PaneSetup>& panes = document().panes;
    const std::array<const char*, most_panes> usual = {"shadow_map", "reference", "pcf", "pcss"};
    while (panes.size() < count) panes.push_back({registry().parse_spec(usual[panes.size()])});
    panes.erase(panes.begin() + static_cast<ptrdiff_t>(count), panes.end());
    keep_selection_valid();
}

void Session::switch_technique(size_t index, const Technique& technique) {
    PaneSetup& setup = document().panes[index];
    remembered_.insert_or_assign({index, &setup.settings.technique()}, setup.settings);
    change_settings(setup, remembered_.try_emplace({index, &technique}, technique).first->second);
}

void Session::put(size_t index, const Settings& settings) {
    switch_technique(index, settings.technique());
    document().panes[index].settings = settings;
}

void Session::copy_to_other_panes() {
    const Settings settings = document().panes[pane].settings;
    for (size_t other = 0; other < pane_count(); ++other) put(other, settings);
}

std::vector<Settings> Session::settings_of_all() const {
    std::vector<Settings> all;
    const Settings& current = stage.document.panes[pane].settings;
    for (const Technique* listed : registry().with_own()) {
        const Technique& technique = *listed;
        if (!technique.works_under(stage.document.lights)) continue;
        const auto last = remembered_.find({pane, &technique});
        const Settings usual = last == remembered_.end() ? Settings(technique) : last->second;
        all.push_back(&technique == &current.technique() ? current : usual);
    }
    return all;
}

void Session::toggle_outside() {
    CameraSetup& camera = document().camera;
    if (frozen) {
        camera = *std::exchange(frozen, std::nullopt);
    } else {
        frozen = std::exchange(camera, view_from_outside(stage));
    }
}

Stage Session::from_inside() const {
    Stage inside = stage;
    inside.document.camera = frozen.value_or(stage.document.camera);
    return inside;
}

bool Session::is_at_light() const {
    return frozen && stage.document.camera.eye == view_from(stage.light(light), stage).eye;
}

void Session::look_from_light() {
    if (is_at_light()) return toggle_outside();
    if (!frozen) frozen = document().camera;
    document().camera = view_from(stage.light(light), stage);
}

void Session::undo(int direction) {
    if (!history_.step(stage.document, direction))
        messages.say(direction < 0 ? "There is nothing to undo." : "There is nothing to redo.");
    keep_selection_valid();
}

void Session::toggle_playing() {
    playing = !playing;
    plays_once_measured = false;
    if (playing && document().period() == 0) stage.edit_light(light, [](Light& chosen) { chosen.orbit = 12; });
}

void Session::add_model(const Stage& model) {
    stage.share_meshes_of(model);
    document().objects.push_back(model.document.objects.front());
    object = document().objects.size() - 1;
    messages.say(
        "Added at its own coordinates. If it is out of sight or too large, press Bring into view under Scene.");
    announce_warnings(model);
}

bool Session::has_unsaved_work() const {
    if (!stage.step() && std::ranges::any_of(stage.in_file.panes, has_lost_a_key)) return true;
    const Document& saved = saved_.document;
    return !(stage.step() ? stage.step()->without_play(stage.document, saved) : stage.document).has_same_work_as(saved);
}

bool Session::has_own_file() const {
    return lower_case(stage.file.extension().string()) == ".toml" && !stage.is_bundled();
}

void Session::save(const fs::path& path) {
    if (frozen) toggle_outside();  // The camera to keep is the one that the shadows are for.
    stage.save(path);
    saved_ = stage;
    messages.say(fmt::format("Saved {}", path.string()));
}

void Session::draw_or_revert(const std::function<void()>& draw) {
    keep_selection_valid();
    renew_own_filters();
    try {
        stage.update();
        draw();
    } catch (const std::exception& error) {
        if (!last_good_) throw;
        messages.fail(error.what());
        std::tie(stage, saved_) = *last_good_;
        history_ = history_before_opening_.value_or(history_);
        probe.reset();
        keep_selection_valid();
        draw();
    }
    last_good_ = {stage, saved_};
    history_before_opening_.reset();
}

}  // namespace shadowlab::ui
