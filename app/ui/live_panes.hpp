#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "frame/pane.hpp"
#include "measure/explain.hpp"
#include "measure/histogram.hpp"
#include "measure/scores.hpp"
#include "ui/viewport.hpp"

namespace shadowlab::ui {

/// A pane in the window, and what has been measured of it.
struct LivePane {
    explicit LivePane(Renderer& renderer) : pane(renderer) {}

    Pane pane;
    const gl::Texture* picture = nullptr;
    int layer = -1;

    // While they are being measured again, the last figures stay on show.
    std::optional<Scores> scores;
    std::optional<double> cost_ms;
    std::optional<double> shimmer;
    bool is_scored = false;
    bool is_shaken = false;
    bool is_timed = false;

    Memo showing;
    Memo measured;
    std::vector<double> times;
};

/// Draws the window's panes at once, and measures them when the user leaves time for it.
class LivePanes {
public:
    explicit LivePanes(gl::Device& device) : renderer_(device, Tracing::background), scorer_(renderer_) {}

    void draw(const Session& session, const Viewport& viewport);

    /// Takes up shader files that have been saved. Returns whether there were any.
    bool reload_shaders();

    /// What is wrong with one, by file and line, and what is shown meanwhile.
    std::string shader_fault() const;

    /// Copies what was drawn to the window.
    void show(const Session& session, const Viewport& viewport);

    /// Of the session's probe, as it was last drawn.
    const Explanation& explanation() const { return explanation_; }

    /// Of the camera that maps are fitted to.
    const Histogram& histogram();

    /// Does one short piece of measuring, if one is due. Returns whether the window has something new to show.
    bool measure(const Session& session, bool may_time);

    /// Leaves the panes unmeasured until something changes.
    void give_up() { has_given_up_ = true; }

    /// Whether there is tracing or measuring still to come.
    bool is_busy() const;

    /// From 0 to 1, for the light that is scored.
    float truth_progress() const { return truth_progress_; }

    /// Null until that pane has been drawn.
    LivePane* find(size_t index) { return index < panes_.size() ? &panes_[index] : nullptr; }

private:
    void forget_fault_of_absent_technique(const Session& session);
    void or_unshadowed(LivePane& live, PaneSetup& setup, const std::function<void()>& draw);
    void explain_probe(const Session& session);
    bool follow_truth(const Session& session);
    bool score(const Session& session);
    bool time(const Session& session);
    bool shake(const Session& session);

    Renderer renderer_;
    Scorer scorer_;
    std::deque<LivePane> panes_;
    Pane reference_{renderer_};  ///< For flipping to.
    Memo explained_;
    Explanation explanation_;
    Memo counted_;
    Histogram histogram_;
    Memo techniques_;
    size_t shader_edition_ = 0;
    std::string unusable_;  ///< Why a pane could not be drawn as it is set up.

    Document drawn_;
    Stopwatch since_change_;
    Stopwatch since_scoring_;
    Memo truth_seen_;
    float truth_progress_ = 0;
    bool is_tracing_ = true;
    bool has_given_up_ = false;
};

}  // namespace shadowlab::ui
