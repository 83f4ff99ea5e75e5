#include "ui/session.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "document/scene_file.hpp"
#include "techniques/registry.hpp"
#include "ui/navigation.hpp"

namespace shadowlab::ui {

Session::Session(Stage opened) : stage(opened), saved_(opened) {
    adopt(std::move(opened));
}

void Session::adopt(Stage opened) {
    stage = saved_ = std::move(opened);
    history_before_opening_ = std::exchange(history_, History(stage.document));
    frozen.reset();
    probe.reset();
    const std::vector<std::string> warnings = stage.warnings();
    if (!warnings.empty()) {
        const std::string more = fmt::format(" (and {} more, listed under Scene)", warnings.size() - 1);
        say(warnings.front() + (warnings.size() > 1 ? more : ""), Message::Kind::warning);
    }
    if (document().panes.size() > most_panes) {
        say(fmt::format("The window shows the first {} of {} panes.", most_panes, document().panes.size()),
            Message::Kind::warning);
    }
    keep_selection_valid();
}

void Session::keep_selection_valid() {
    pane = std::min(pane, pane_count() - 1);
    light = std::min(light, document().lights.size() - 1);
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
    follows_pane = true;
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
    setup.settings = remembered_.try_emplace({index, &technique}, technique).first->second;
    if (std::ranges::count(views_of(technique), setup.view, &View::id) == 0) setup.view = "shaded";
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
    for (const Technique& technique : registry().all()) {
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

bool Session::is_at_light() const {
    return frozen && stage.document.camera.eye == view_from(stage.document.lights[light], stage).eye;
}

void Session::look_from_light() {
    if (is_at_light()) return toggle_outside();
    if (!frozen) frozen = document().camera;
    document().camera = view_from(document().lights[light], stage);
}

void Session::undo(int direction) {
    animating = false;
    if (!history_.step(stage.document, direction))
        say(direction < 0 ? "There is nothing to undo." : "There is nothing to redo.");
    keep_selection_valid();
}

void Session::toggle_animation() {
    animating = !animating;
    std::vector<Light>& lights = document().lights;
    if (animating && std::ranges::count(lights, 0.0, &Light::orbit) == std::ssize(lights)) lights[light].orbit = 12;
}

bool Session::forget_old_messages() {
    return 0 < std::erase_if(messages, [](const Message& message) {
               return message.age.milliseconds() > (message.kind == Message::Kind::news ? 4000 : 12000);
           });
}

void Session::say(std::string text, Message::Kind kind) {
    std::erase_if(messages, [&](const Message& message) { return message.text == text; });
    messages.push_back({std::move(text), kind});
    if (messages.size() > 3) messages.pop_front();
}

void Session::start_opening(const std::string& name) {
    if (loading_.valid()) return say(fmt::format("Still opening {}.", opening_), Message::Kind::warning);
    opening_ = fs::path(name).filename().string();
    loading_ = std::async(std::launch::async, [name] { return Stage::open(name); });
}

bool Session::finish_opening() {
    if (!loading_.valid() || loading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
    opening_.clear();
    try {
        Stage opened = loading_.get();
        messages.clear();
        adopt(std::move(opened));
    } catch (const std::exception& error) {
        say(error.what(), Message::Kind::error);
    }
    return true;
}

bool Session::has_own_file() const {
    return lower_case(stage.file.extension().string()) == ".toml" && !stage.is_bundled();
}

void Session::save(const fs::path& path) {
    if (frozen) toggle_outside();  // The camera to keep is the one that the shadows are for.
    write_scene_file(path, stage.document);
    stage.file = path;
    stage.in_file = stage.document;
    saved_ = stage;
    say(fmt::format("Saved {}", path.string()));
}

void Session::draw_or_revert(const std::function<void()>& draw) {
    keep_selection_valid();
    try {
        stage.update();
        draw();
    } catch (const std::exception& error) {
        if (!last_good_) throw;
        say(error.what(), Message::Kind::error);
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
