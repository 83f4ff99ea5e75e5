#include "measure/timing.hpp"

#include <algorithm>
#include <numeric>

#include "core/stopwatch.hpp"

namespace shadowlab {
namespace {

constexpr int warm_up_frames = 4;
constexpr int profiled_frames = 5;
constexpr double step_radians = 0.002;

double time_frame(Renderer& renderer, Pane& pane, const Stage& stage, glm::ivec2 size, const Settings& settings) {
    glFinish();
    const Stopwatch stopwatch;
    renderer.update(stage, size);
    pane.draw({settings});
    glFinish();
    return stopwatch.milliseconds();
}

/// Makes one frame's worth of change.
class Mover {
public:
    Mover(Renderer& renderer, Stage& stage, Settings& settings)
        : renderer_(renderer), stage_(stage), settings_(settings) {}

    void step(Move move) {
        if (move == Move::light || move == Move::all) turn_lights();
        if (move == Move::camera || move == Move::all) orbit_camera();
        if (move == Move::bias) nudge_bias();
        if (move == Move::all) renderer_.invalidate();
    }

private:
    /// A point light may well stand on the scene's axis, so the pivot is to one side of that.
    void turn_lights() {
        const Box<double> subject = stage_.subject();
        const glm::dvec3 pivot = subject.centre() + glm::dvec3(0.1 * subject.radius(), 0, 0);
        for (Light& light : stage_.document.lights) {
            light = light.turned(step_radians, pivot);
            if (light.is_sun() && light.direction.x == 0 && light.direction.z == 0)
                light.direction.x = step_radians * light.direction.y;
        }
    }

    void orbit_camera() {
        CameraSetup& camera = stage_.document.camera;
        const glm::dmat3 axes = frame_along(glm::normalize(*camera.target - *camera.eye));
        *camera.eye += axes[0] * step_radians * glm::distance(*camera.target, *camera.eye);
    }

    /// A technique with no bias still has to shade again, as it would for any slider.
    void nudge_bias() {
        constexpr double nudge = 1e-4;
        if (!settings_.has("bias")) {
            for (Light& light : stage_.document.lights) light.intensity += nudge;
            return;
        }
        const double bias = settings_.number("bias");
        settings_.set("bias", to_text(bias + (bias > 1 ? -nudge : nudge)));
    }

    Renderer& renderer_;
    Stage& stage_;
    Settings& settings_;
};

}  // namespace

std::vector<gl::PassRecord> summarise(const std::vector<std::vector<gl::PassRecord>>& frames) {
    std::vector<gl::PassRecord> summary;
    std::map<std::string, std::vector<double>> times;
    for (size_t frame = 0; frame < frames.size(); ++frame) {
        for (const gl::PassRecord& pass : frames[frame]) {
            if (times.try_emplace(pass.name, frames.size(), 0.0).second) summary.push_back({pass.name});
            times[pass.name][frame] += pass.ms;
            std::ranges::find(summary, pass.name, &gl::PassRecord::name)->triangles += pass.triangles;
        }
    }
    for (gl::PassRecord& pass : summary) {
        pass.ms = quantile(times[pass.name], 0.5);
        pass.triangles /= frames.size();
    }
    return summary;
}

bool are_enough(const std::vector<double>& times) {
    constexpr double patience_ms = 100;
    return times.size() >= 3 || std::accumulate(times.begin(), times.end(), 0.0) > patience_ms;
}

double quantile(std::vector<double> samples, double share) {
    std::ranges::sort(samples);
    const double place = share * static_cast<double>(samples.size() - 1);
    return glm::mix(samples[static_cast<size_t>(place)], samples[static_cast<size_t>(std::ceil(place))],
                    glm::fract(place));
}

Timing bench(Renderer& renderer, Stage stage, glm::ivec2 size, const Settings& settings, Move move, int frames) {
    Pane pane(renderer);
    Settings moved = settings;
    Mover mover(renderer, stage, moved);
    const auto frame = [&] {
        mover.step(move);
        return time_frame(renderer, pane, stage, size, moved);
    };

    for (int i = 0; i < warm_up_frames; ++i) frame();
    std::vector<double> times(frames);
    std::ranges::generate(times, frame);
    std::vector<std::vector<gl::PassRecord>> profiles(std::min(frames, profiled_frames));
    std::ranges::generate(profiles, [&] { return renderer.device().record(frame); });
    return {quantile(times, 0.5), quantile(times, 0.1), quantile(times, 0.9), summarise(profiles)};
}

double time_from_nothing(Renderer& renderer, Pane& pane, const Stage& stage, const Settings& settings) {
    renderer.invalidate();
    double ms = time_frame(renderer, pane, stage, renderer.surfaces().camera.size, settings);
    for (size_t light = 0; light < renderer.lights().size(); ++light) {
        if (pane.shadows().uses_truth(light)) ms += renderer.truth(light).result().ms;
    }
    return ms;
}

}  // namespace shadowlab
