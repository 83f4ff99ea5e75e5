#pragma once

#include <array>
#include <optional>
#include <vector>

#include "frame/shadows.hpp"

namespace shadowlab {

/// Means over the scored pixels, from 0 to 1.
struct Scores {
    double error = 0;
    double false_shadow = 0;
    double missing_shadow = 0;
    double wrong = 0;
    double acne = 0;
    double leak = 0;
    size_t pixels = 0;  ///< How many were scored.
};

/// Tables, JSON and the window all list the scores from this.
struct ScoreField {
    const char* key;
    const char* label;
    const char* help;
    double Scores::*value;
};
constexpr std::array<ScoreField, 6> score_fields = {{
    {"error", "Error", "The mean difference from the ray-traced visibility.", &Scores::error},
    {"wrong", "Wrong", "The share of pixels that are off by more than a half.", &Scores::wrong},
    {"false_shadow", "False shadow", "The part of the error that is too dark.", &Scores::false_shadow},
    {"missing_shadow", "Missing shadow", "The part of the error that is too light.", &Scores::missing_shadow},
    {"acne", "Acne", "False shadow away from any true edge: a surface shadowing itself.", &Scores::acne},
    {"leak", "Leak", "Missing shadow away from any true edge: peter-panning and bleeding.", &Scores::leak},
}};

constexpr const char* shimmer_help = "How much the same points of the scene change when the camera moves a little.";

/// Scores masks against one renderer's truth, and keeps what it works out about that truth until it changes.
class Scorer {
public:
    explicit Scorer(Renderer& renderer) : renderer_(renderer) {}

    /// Nothing while the truth is still being traced in the background.
    std::optional<Scores> score(Shadows& shadows, size_t light);

    /// The mean change of the scored pixels when maps are fitted to a camera that has moved a little. The pixels stay
    /// on the same points of the scene, so none of it comes from resampling. Call `score` first.
    double shimmer(Shadows& shadows, const Settings& settings, size_t light);

private:
    Renderer& renderer_;
    Memo prepared_;
    std::vector<float> yardstick_;
    std::vector<float> edge_distances_;
};

}  // namespace shadowlab
