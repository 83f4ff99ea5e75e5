// What the window's panels read and change. It draws nothing.
#pragma once

#include <deque>
#include <functional>
#include <future>
#include <map>
#include <string>

#include "core/stopwatch.hpp"
#include "document/stage.hpp"

namespace shadowlab::ui {

constexpr size_t most_panes = 4;

struct Message {
    enum class Kind { news, warning, error };

    std::string text;
    Kind kind = Kind::news;
    Stopwatch age;
};

class Session {
public:
    explicit Session(Stage opened);

    Stage stage;
    size_t pane = 0;   ///< The one whose settings are on show.
    size_t light = 0;  ///< The one that is dragged, and whose mask, error and map are shown.
    glm::vec2 wipe{0.5F};
    bool animating = false;
    bool shows_panels = true;
    bool shows_help = false;
    bool follows_pane = false;  ///< Asks the side bar to turn to `pane`.
    std::deque<Message> messages;

    Document& document() { return stage.document; }
    size_t pane_count() const { return std::min(stage.document.panes.size(), most_panes); }
    std::string pane_name(size_t index) const;

    void select_pane(size_t index);
    void set_pane_count(size_t count);

    /// Brings back the settings that the technique last had in this pane.
    void switch_technique(size_t index, const Technique& technique);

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

    /// Moving the camera or switching a view is looking, and not work.
    bool has_unsaved_work() const;

    bool is_bundled() const;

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
    std::optional<std::pair<Stage, Stage>> last_good_;  ///< `stage` and `saved_`.
    std::map<std::pair<size_t, const Technique*>, Settings> remembered_;
    std::string opening_;
    std::future<Stage> loading_;
};

}  // namespace shadowlab::ui
