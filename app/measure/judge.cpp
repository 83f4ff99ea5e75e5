#include "measure/judge.hpp"

#include <cmath>

#include "core/error.hpp"

namespace shadowlab {

Judge::Judge(gl::Device& device, const Stage& stage, glm::ivec2 size, size_t light,
             const std::vector<double>& sun_heights)
    : light_(light) {
    if (sun_heights.empty()) trials_.emplace_back(device).renderer.update(stage, size);
    for (const double height : sun_heights) {
        Stage raised = stage;
        Light& sun = raised.document.lights[light];
        if (!sun.is_sun()) throw Error("only a sun has a height, and light {} is a {}", light, name_of(sun.type));
        const glm::dvec3 right = frame_along(sun.forward())[0];
        const glm::dvec3 up(0, 1, 0);
        sun.direction = glm::cross(up, right) * std::cos(glm::radians(height)) - up * std::sin(glm::radians(height));
        trials_.emplace_back(device).renderer.update(raised, size);
    }
}

Scores Judge::score(const Settings& settings) {
    Scores mean;
    for (Trial& trial : trials_) {
        trial.shadows.update(settings, "mask");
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
