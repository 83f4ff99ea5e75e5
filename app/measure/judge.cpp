#include "measure/judge.hpp"

#include "core/error.hpp"
#include "core/scene/bearing.hpp"

namespace shadowlab {

Judge::Judge(gl::Device& device, const Stage& stage, glm::ivec2 size, size_t light,
             const std::vector<double>& sun_heights)
    : light_(light) {
    if (sun_heights.empty()) trials_.emplace_back(device).renderer.update(stage, size);
    for (const double height : sun_heights) {
        Stage raised = stage;
        Light& sun = raised.document.lights[light];
        if (!sun.is_sun()) throw Error("only a sun has a height, and light {} is a {}", light, name_of(sun.type));
        sun.direction = -Bearing{Bearing::of(-sun.direction).azimuth, glm::radians(height)}.direction();
        trials_.emplace_back(device).renderer.update(raised, size);
    }
}

Scores Judge::score(const Settings& settings) {
    Scores mean;
    for (Trial& trial : trials_) {
        trial.shadows.settle(settings, "mask");
        const Scores scores = trial.scorer.score(trial.shadows, light_).value();
        for (const ScoreField& field : score_fields)
            mean.*field.value += scores.*field.value / static_cast<double>(trials_.size());
        mean.pixels += scores.pixels;
    }
    if (mean.pixels == 0) throw Error("no surface in view faces the light, so there is nothing to score");
    return mean;
}

bool Judge::has_effect(const Parameter& parameter, const Settings& settings) const {
    const Renderer& renderer = trials_.front().renderer;
    return parameter.why_idle({settings, with_shadows(renderer.lights()), renderer.scene()}).empty();
}

}  // namespace shadowlab
