#include "ui/live_panes.hpp"

#include <algorithm>
#include <numeric>

#include "measure/timing.hpp"

namespace shadowlab::ui {
namespace {

// How long the user must have paused before each kind of work may take the cores.
constexpr double pause_to_trace_ms = 100;
constexpr double pause_to_score_ms = 40;
constexpr double pause_to_time_ms = 400;

/// Scores keep up with a slider that never pauses, but only this often.
constexpr double score_period_ms = 250;

}  // namespace

void LivePanes::draw(const Session& session, glm::ivec2 size, const std::vector<gl::Rect>& areas) {
    renderer_.update(session.stage, size);
    while (panes_.size() < areas.size()) panes_.emplace_back(renderer_);
    while (panes_.size() > areas.size()) panes_.pop_back();

    pictures_.clear();
    for (size_t i = 0; i < panes_.size(); ++i) {
        LivePane& live = panes_[i];
        const PaneSetup& setup = session.stage.document.panes[i];
        pictures_.emplace_back(&live.pane.draw(setup, {session.light, live.layer, areas[i]}), areas[i]);
        if (!live.measured.is_stale(session.stage.scene(), renderer_.surfaces().camera, renderer_.lights(),
                                    session.light, setup.settings))
            continue;
        live.is_scored = live.is_timed = false;
        live.times.clear();
        since_change_ = {};
    }
    drawn_ = session.stage.document;
}

void LivePanes::show() {
    for (const auto& [picture, area] : pictures_) gl::blit_to_window(*picture, area);
}

bool LivePanes::measure(const Session& session) {
    if (drawn_ != session.stage.document) return true;
    if (std::ranges::any_of(panes_, [](const LivePane& live) { return !live.pane.shadows().is_settled(); }))
        return true;
    return follow_truth(session) || score(session) || time(session);
}

/// Returns whether more of the truth has come in.
bool LivePanes::follow_truth(const Session& session) {
    const bool has_paused = since_change_.milliseconds() > pause_to_trace_ms;
    std::vector<Tracer::Result> results;
    is_tracing_ = false;
    for (size_t light = 0; light < renderer_.lights().size(); ++light) {
        const bool is_shown =
            std::ranges::any_of(panes_, [&](const LivePane& live) { return live.pane.shadows().uses_truth(light); });
        const bool is_scored = light == session.light;
        if (!is_shown && !is_scored) continue;
        const Tracer::Result result =
            is_shown || has_paused ? renderer_.truth(light).result() : renderer_.truth_so_far(light);
        if (is_scored) truth_progress_ = result.is_current ? result.truth->progress : 0;
        is_tracing_ |= !result.is_final();
        results.push_back(result);
    }
    return truth_seen_.is_stale(results);
}

bool LivePanes::score(const Session& session) {
    const bool is_due =
        since_change_.milliseconds() > pause_to_score_ms || since_scoring_.milliseconds() > score_period_ms;
    if (truth_progress_ < 1 || !is_due || std::ranges::all_of(panes_, &LivePane::is_scored)) return false;
    for (LivePane& live : panes_) {
        if (!live.is_scored) live.scores = scorer_.score(live.pane.shadows(), session.light);
        live.is_scored = live.scores.has_value();
    }
    since_scoring_ = {};
    return true;
}

/// Times one frame, so that a key or the mouse is never kept waiting for longer than that.
bool LivePanes::time(const Session& session) {
    const auto live = std::ranges::find(panes_, false, &LivePane::is_timed);
    if (live == panes_.end() || is_tracing_ || since_change_.milliseconds() < pause_to_time_ms) return false;

    const Settings& settings = session.stage.document.panes[live - panes_.begin()].settings;
    live->times.push_back(time_from_nothing(renderer_, live->pane, session.stage, settings));
    const bool is_slow = std::accumulate(live->times.begin(), live->times.end(), 0.0) > 300;
    live->is_timed = live->times.size() >= (is_slow ? 1 : 3);
    if (live->is_timed) live->cost_ms = quantile(live->times, 0.5);
    return live->is_timed;
}

bool LivePanes::is_busy() const {
    return is_tracing_ ||
           std::ranges::any_of(panes_, [](const LivePane& live) { return !live.is_scored || !live.is_timed; });
}

}  // namespace shadowlab::ui
