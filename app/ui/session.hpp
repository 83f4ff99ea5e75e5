// What the window's panels read and change. It draws nothing.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "document/stage.hpp"
#include "ui/history.hpp"
#include "ui/messages.hpp"

namespace shadowlab::ui {

/// A point of one pane's picture, in shares of it from the top left.
struct Probe {
    size_t pane = 0;
    glm::vec2 place{0};
    std::optional<glm::dvec3> point;  ///< A point of the scene that `place` is to follow.
};

inline glm::ivec2 pixel_at(glm::vec2 place, glm::ivec2 size) {
    return glm::clamp(glm::ivec2(glm::vec2(place.x, 1 - place.y) * glm::vec2(size)), glm::ivec2(0), size - 1);
}

class Session {
public:
    explicit Session(const Stage& opened);

    Stage stage;
    size_t pane = 0;    ///< The one whose settings are on show.
    size_t light = 0;   ///< The one that is dragged, and whose mask, error and map are shown.
    size_t object = 0;  ///< The one whose settings are on show.
    glm::vec2 wipe{0.5F};
    bool side_by_side = false;  ///< Each pane has the whole view, in place of a share of it.
    bool flipped = false;       ///< To the reference, while a key is held.
    bool magnifying = false;
    glm::vec2 pointer{0.5F};  ///< Its last place in the picture.
    std::optional<Probe> probe;
    std::optional<CameraSetup> frozen;  ///< The camera that maps stay fitted to, while it is looked at from outside.
    bool shows_histogram = false;
    bool playing = false;              ///< Time is running.
    bool plays_once_measured = false;  ///< Nothing that moves is measured, so a step holds still for its figures.
    size_t showing = 0;                ///< Differs for each scene or step: figures of the last one are no guide to it.
    bool in_lesson = false;            ///< The stage's lesson is on show, and has the arrow keys.
    bool presenting = false;
    bool shows_panels = true;
    bool shows_help = false;
    bool follows_lesson = false;  ///< Asks the side bar to turn to the lesson.
    bool follows_pane = false;    ///< Asks the side bar to turn to `pane`.
    Messages messages;

    Document& document() { return stage.document; }
    size_t pane_count() const { return stage.document.shown_pane_count(); }
    /// The file's name, with a star if there is unsaved work.
    std::string title() const { return stage.file.filename().string() + (has_unsaved_work() ? "*" : ""); }
    bool has_panels() const { return shows_panels && !presenting; }
    std::string pane_name(size_t index) const;

    void select_pane(size_t index);
    void set_pane_count(size_t count);

    /// Brings back the settings that the technique last had in this pane.
    void switch_technique(size_t index, const Technique& technique);

    /// The same with these very settings.
    void put(size_t index, const Settings& settings);
    void copy_to_other_panes();

    /// Every technique that suits the lights, as the chosen pane has it or last had it.
    std::vector<Settings> settings_of_all() const;

    /// Freezes the camera and steps outside it, or goes back in.
    void toggle_outside();
    void look_from_light();
    bool is_at_light() const;

    /// The stage with the camera that its maps are fitted to.
    Stage from_inside() const;

    void record_history() { history_.record(stage.document); }
    void undo(int direction);

    /// If nothing moves with time, the chosen light is given an orbit.
    void toggle_playing();

    /// The step on show, if any.
    const Step* step() const { return in_lesson ? stage.step() : nullptr; }

    /// What was changed in the last step can be had back by undo.
    void go_to_step(size_t number);

    /// Takes up any new controls of the user's own filters. Throws at a fault in one.
    void reload_own_filters();

    /// Takes the place of the stage.
    void adopt(const Stage& opened);

    /// Adds the first object of another.
    void add_model(const Stage& model);

    /// Trying a step's own controls is no work.
    bool has_unsaved_work() const;

    /// False for a model or a bundled scene, which saving must not replace.
    bool has_own_file() const;
    void save(const std::filesystem::path& path);
    void reset_camera() { stage.document.camera = saved_.document.camera; }

    /// Runs `draw` on the stage as it stands. If that fails, says why, goes back to the last stage that could be
    /// drawn, and runs it again.
    void draw_or_revert(const std::function<void()>& draw);

private:
    void stage_step();
    void renew_own_filters();
    void announce_warnings(const Stage& loaded);
    void keep_selection_valid();

    Stage saved_;
    History history_{stage.document};
    std::optional<std::pair<Stage, Stage>> last_good_;  ///< `stage` and `saved_`.
    std::optional<History> history_before_opening_;     ///< Kept until the new scene has been drawn.
    std::map<std::pair<size_t, const Technique*>, Settings> remembered_;
};

}  // namespace shadowlab::ui
