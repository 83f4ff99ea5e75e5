// No shadows: every pixel sees the light. It is the baseline for cost, and its error is the share of the picture that
// lies in shadow. It is also the smallest technique there can be.
#include "core/context.hpp"

namespace shadowlab::none {

Technique technique() {
    return {
        .title = "No shadows",
        .summary = "Every surface that faces the light is lit.",
        .family = "Yardsticks",
        .rank = 0,
        .render = [](Context&) { return gl::Shader("techniques/none.glsl"); },
    };
}

}  // namespace shadowlab::none
