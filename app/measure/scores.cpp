#include "measure/scores.hpp"

#include <algorithm>

#include "measure/edges.hpp"

namespace shadowlab {

std::optional<Scores> Scorer::score(Shadows& shadows, size_t light) {
    const Tracer::Result truth = renderer_.truth(light).result();
    if (!truth.is_final()) return std::nullopt;
    const Light& source = renderer_.lights()[light];
    if (prepared_.is_stale(truth, source.cone)) {
        yardstick_ = renderer_.yardstick(light).read<float>(GL_RED, GL_FLOAT);
        edge_distances_ = distances_to_edges(*truth.truth, source);
    }

    const auto mask = shadows.masks(light).read<glm::vec2>(GL_RG, GL_FLOAT, static_cast<int>(light));
    renderer_.device().check();
    Scores scores;
    for (size_t i = 0; i < mask.size(); ++i) {
        if (yardstick_[i] < 0) continue;
        ++scores.pixels;
        const double too_light = mask[i].x - yardstick_[i];
        if (too_light == 0) continue;
        const double size = std::abs(too_light);
        scores.error += size;
        scores.wrong += size > 0.5 ? 1 : 0;
        (too_light > 0 ? scores.missing_shadow : scores.false_shadow) += size;
        if (edge_distances_[i] > mask[i].y) (too_light > 0 ? scores.leak : scores.acne) += size;
    }
    for (const ScoreField& field : score_fields)
        scores.*field.value /= static_cast<double>(std::max<size_t>(scores.pixels, 1));
    return scores;
}

double Scorer::shimmer(Shadows& shadows, const Settings& settings, size_t light) {
    const auto mask = [&] {
        shadows.settle(settings, "shaded");
        return shadows.masks(light).read<float>(GL_RED, GL_FLOAT, static_cast<int>(light));
    };
    const std::vector<float> before = mask();
    std::vector<float> after;
    renderer_.while_nudged([&] { after = mask(); });

    // The picture's rim may have left the view of the camera that moved.
    const glm::ivec2 size = renderer_.surfaces().camera.size;
    const glm::ivec2 rim = size / 50 + 1;
    glm::dvec2 sums(0, 1e-9);  // Of change, and of pixels.
    for (int y = rim.y; y < size.y - rim.y; ++y) {
        for (size_t i = y * size.x + rim.x; i < static_cast<size_t>(y + 1) * size.x - rim.x; ++i) {
            if (yardstick_[i] >= 0) sums += glm::dvec2(std::abs(after[i] - before[i]), 1);
        }
    }
    return sums.x / sums.y;
}

}  // namespace shadowlab
