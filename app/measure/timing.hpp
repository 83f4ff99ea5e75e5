// Whole shaded frames, timed by the wall clock and each forced to finish.
#pragma once

#include <vector>

#include "frame/pane.hpp"

namespace shadowlab {

/// What changes before each frame. `all` leaves nothing to reuse.
enum class Move { light, camera, bias, all };

struct Timing {
    double median_ms = 0;
    double p10_ms = 0;
    double p90_ms = 0;
    std::vector<gl::PassRecord> passes;  ///< Timed in further frames, since finishing each pass slows the whole.
};

Timing bench(Renderer& renderer, Stage stage, glm::ivec2 size, const Settings& settings, Move move, int frames);

/// The time of one frame drawn from nothing, including that of any rays which the technique had traced for it.
double time_from_nothing(Renderer& renderer, Pane& pane, const Stage& stage, const Settings& settings);

/// Whether these times of such frames will do: three, or fewer if they were slow.
bool are_enough(const std::vector<double>& times);

/// Adds up the passes of each frame that share a name, and takes the median over the frames.
std::vector<gl::PassRecord> summarise(const std::vector<std::vector<gl::PassRecord>>& frames);

/// Between the two nearest samples, if `share` falls between them.
double quantile(std::vector<double> samples, double share);

}  // namespace shadowlab
