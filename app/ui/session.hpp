// What the window's panels read and change. It draws nothing.
#pragma once

#include <deque>
#include <functional>
#include <future>
#include <map>
#include <string>

#include "core/stopwatch.hpp"
#include "document/stage.hpp"
#include "ui/history.hpp"

namespace shadowlab::ui {

constexpr size_t most_panes = 4;

struct Message {
    enum class Kind { news, warning, error };

    std::string text;
    Kind kind = Kind::news;
    Stopwatch age;
};

/// A point of one pane's picture, in shares of it from the top left.
struct Probe {
    size_t pane = 0;
    glm::vec2 place{0};
};

inline glm::ivec2 pixel_at(glm::vec2 place, glm::ivec2 size) {
    return glm::clamp(glm::ivec2(glm::vec2(place.x, 1 - place.y) * glm::vec2(size)), glm::ivec2(0), size - 1);
}

class Session {
public:
    explicit Session(Stage opened);

    Stage stage;
    size_t pane = 0;   ///< The one whose settings are on show.
    size_t light = 0;  ///< The one that is dragged, and whose mask, error and map are shown.
    glm::vec2 wipe{0.5F};
    bool side_by_side = false;  ///< Each pane has the whole view, in place of a share of it.
    bool flipped = false;       ///< To the reference, while a key is held.
    bool magnifying = false;
    glm::vec2 pointer{0.5F};  ///< Its last place in the picture.
    std::optional<Probe> probe;
    std::optional<CameraSetup> frozen;  ///< The camera that maps stay fitted to, while it is looked at from outside.
    bool shows_histogram = false;
    bool animating = false;
    bool shows_panels = true;
    bool shows_help = false;
    bool follows_pane = false;  ///< Asks the side bar to turn to `pane`.
    std::deque<Message> messages;

    Document& document() { return stage.document; }
    size_t pane_count() const { return std::min(stage.document.panes.size(), most_panes); }
    /// The file's name, with a star if there is unsaved work.
    std::string title() const { return stage.file.filename().string() + (has_unsaved_work() ? "*" : ""); }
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

    void record_history() { history_.record(stage.document); }
    void undo(int direction);

    /// If no light has an orbit, the chosen one is given one.
    void toggle_animation();

    /// Returns whether any went.
    bool forget_old_messages();
    void say(std::string text, Message::Kind kind = Message::Kind::news);

    /// Loads in the background. The scene in the window stays until, and unless, that succeeds.
    void start_opening(const std::string& name);
    const std::string& opening() const { return opening_; }

    /// Returns true if a load has just ended, one way or the other.
    bool finish_opening();

    bool has_unsaved_work() const { return !stage.document.has_same_work_as(saved_.document); }

    /// False for a model or a bundled scene, which saving must not replace.
    bool has_own_file() const;
    void save(const std::filesystem::path& path);
    void reset_camera() { stage.document.camera = saved_.document.camera; }

    /// Runs `draw` on the stage as it stands. If that fails, says why, goes back to the last stage that could be
    /// drawn, and runs it again.
    void draw_or_revert(const std::function<void()>& draw);

private:
    void adopt(Stage opened);
    void keep_selection_valid();

    Stage saved_;
    History history_{stage.document};
    std::optional<std::pair<Stage, Stage>> last_good_;  ///< `stage` and `saved_`.
    std::optional<History> history_before_opening_;     ///< Kept until the new scene has been drawn.
    std::map<std::pair<size_t, const Technique*>, Settings> remembered_;
    std::string opening_;
    std::future<Stage> loading_;
};

}  // namespace shadowlab::ui
