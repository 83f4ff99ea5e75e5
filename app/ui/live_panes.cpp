#include "ui/live_panes.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "frame/outside.hpp"
#include "measure/timing.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::ui {
namespace {

// How long the user must have paused before each kind of work may take the cores.
constexpr double pause_to_trace_ms = 100;
constexpr double pause_to_score_ms = 40;
constexpr double pause_to_time_ms = 400;

/// Scores keep up with a slider that never pauses, but only this often.
constexpr double score_period_ms = 250;

}  // namespace

void LivePanes::draw(const Session& session, const Viewport& viewport) {
    forget_fault_of_absent_technique(session);
    const glm::ivec2 size = viewport.picture_size(session);
    renderer_.fit_to(session.frozen ? std::optional(session.stage.camera(*session.frozen, size)) : std::nullopt);
    renderer_.update(session.stage, size);
    while (panes_.size() < session.pane_count()) panes_.emplace_back(renderer_);
    while (panes_.size() > session.pane_count()) panes_.pop_back();

    std::vector<PaneSetup> setups(session.stage.document.panes.begin(),
                                  session.stage.document.panes.begin() + std::ssize(panes_));
    unusable_.clear();
    for (size_t i = 0; i < panes_.size(); ++i) {
        if (session.frozen) setups[i] = as_seen_from_outside(setups[i]);
        or_unshadowed(panes_[i], setups[i],
                      [&] { panes_[i].pane.shadows().update(setups[i].settings, setups[i].view); });
    }
    for (size_t i = 0; i < panes_.size(); ++i) {
        LivePane& live = panes_[i];
        Look look{session.light, live.layer};
        if (!session.side_by_side && !session.magnifying) look.area = viewport.shown_pixels(session, i);
        if (setups[i].view == "difference") look.against = &panes_[partner_of(i, panes_.size())].pane.shadows();
        or_unshadowed(live, setups[i], [&] { live.picture = &live.pane.compose(setups[i], look); });

        if (live.showing.is_stale(session.showing)) {
            live.scores.reset(), live.cost_ms.reset(), live.shimmer.reset();
            live.measured.forget();
        }
        if (!live.measured.is_stale(session.stage.scene(), renderer_.surfaces().camera, renderer_.fitting_camera(),
                                    renderer_.lights(), session.light, setups[i].settings, shader_edition_))
            continue;
        live.is_scored = live.is_timed = live.is_shaken = false;
        live.times.clear();
        has_given_up_ = false;
        since_change_ = {};
    }
    if (session.flipped) {
        const PaneSetup truth{registry().parse_spec("reference"),
                              setups[session.pane].view == "mask" ? "mask" : "shaded"};
        for (LivePane& live : panes_) live.picture = &reference_.draw(truth, {session.light});
    }
    if (session.probe && unusable_.empty()) explain_probe(session);
    drawn_ = session.stage.document;
}

void LivePanes::forget_fault_of_absent_technique(const Session& session) {
    std::vector<std::string> ids;
    for (size_t i = 0; i < session.pane_count(); ++i)
        ids.push_back(session.stage.document.panes[i].settings.technique().id);
    if (!techniques_.is_stale(ids) || renderer_.device().shader_fault().empty()) return;
    renderer_.device().forget_programs();
    renderer_.invalidate();
}

/// A shader that has never compiled has no last good text to stand in for it.
void LivePanes::or_unshadowed(LivePane& live, PaneSetup& setup, const std::function<void()>& draw) {
    try {
        draw();
    } catch (const ShaderError& fault) {
        unusable_ = fault.what();
        setup = {registry().parse_spec("none")};
        live.pane.shadows().update(setup.settings, setup.view);
        draw();
    }
}

bool LivePanes::reload_shaders() {
    if (!renderer_.device().reload_shaders()) return false;
    renderer_.invalidate();
    ++shader_edition_;
    return true;
}

std::string LivePanes::shader_fault() const {
    if (!unusable_.empty()) return unusable_ + "\nUntil it is mended, the pane has no shadows.";
    const std::string& fault = renderer_.device().shader_fault();
    return fault.empty() ? "" : fault + "\nUntil it is mended, the last good shader is drawing.";
}

void LivePanes::show(const Session& session, const Viewport& viewport) {
    for (size_t i = 0; i < panes_.size(); ++i) {
        const gl::Rect shown = viewport.shown_pixels(session, i);
        gl::copy_to_window(renderer_.device(), *panes_[i].picture,
                           session.side_by_side ? gl::Rect{{0, 0}, shown.size} : shown,
                           shown.corner + glm::ivec2(0, viewport.pixels_below));
    }
}

void LivePanes::explain_probe(const Session& session) {
    Shadows& shadows = panes_[session.probe->pane].pane.shadows();
    const glm::ivec2 pixel = pixel_at(session.probe->place, renderer_.surfaces().camera.size);
    const bool has_truth = renderer_.truth_so_far(session.light).is_final();
    explained_.redo_if_stale(std::tuple(&shadows, shadows.version(), session.light, pixel, has_truth),
                             [&] { explanation_ = explain(renderer_, shadows, session.light, pixel); });
}

const Histogram& LivePanes::histogram() {
    if (counted_.is_stale(renderer_.geometry().id(), renderer_.fitting_camera()))
        histogram_ = depth_histogram(renderer_.fitting_surfaces());
    return histogram_;
}

bool LivePanes::measure(const Session& session, bool may_time) {
    if (drawn_ != session.stage.document) return true;
    if (has_given_up_ || !unusable_.empty()) return false;
    if (std::ranges::any_of(panes_, [](const LivePane& live) { return !live.pane.shadows().is_settled(); }))
        return true;
    return follow_truth(session) || score(session) || (may_time && (time(session) || shake(session)));
}

/// Returns whether more of the truth has come in.
bool LivePanes::follow_truth(const Session& session) {
    const bool has_paused = since_change_.milliseconds() > pause_to_trace_ms;
    std::vector<Tracer::Result> results;
    is_tracing_ = false;
    for (size_t light = 0; light < renderer_.lights().size(); ++light) {
        const bool is_shown = session.flipped || std::ranges::any_of(panes_, [&](const LivePane& live) {
                                  return live.pane.shadows().uses_truth(light);
                              });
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
    live->is_timed = are_enough(live->times);
    if (live->is_timed) live->cost_ms = quantile(live->times, 0.5);
    return live->is_timed;
}

bool LivePanes::shake(const Session& session) {
    const auto live = std::ranges::find(panes_, false, &LivePane::is_shaken);
    if (live == panes_.end() || !live->is_scored || !std::ranges::all_of(panes_, &LivePane::is_timed)) return false;
    live->shimmer = scorer_.shimmer(live->pane.shadows(), session.stage.document.panes[live - panes_.begin()].settings,
                                    session.light);
    return live->is_shaken = true;
}

bool LivePanes::is_busy() const {
    if (has_given_up_ || !unusable_.empty()) return false;
    return is_tracing_ || std::ranges::any_of(panes_, [](const LivePane& live) { return !live.is_shaken; });
}

}  // namespace shadowlab::ui
