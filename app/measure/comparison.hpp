#pragma once

#include <string>
#include <vector>

#include "frame/pane.hpp"
#include "measure/scores.hpp"

namespace shadowlab {

/// How one technique did on one view.
struct Result {
    Settings settings;
    Scores scores;
    double ms = 0;  ///< For a whole frame, drawn from nothing.
    size_t memory_bytes = 0;
    std::vector<std::string> notes;
    Image shaded;  ///< Empty unless pictures were asked for.
    Image error;
};

/// Scores and times techniques on the view that the renderer was last updated with. The renderer must wait for rays.
class Comparison {
public:
    Comparison(Renderer& renderer, const Stage& stage, size_t light)
        : renderer_(renderer), stage_(stage), light_(light), scorer_(renderer) {}

    Result measure(const Settings& settings, bool with_pictures);

private:
    Renderer& renderer_;
    const Stage& stage_;
    size_t light_;
    Scorer scorer_;
};

}  // namespace shadowlab
