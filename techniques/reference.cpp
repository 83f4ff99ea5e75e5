// The truth: rays from each pixel's surface to the light, one for a point and 128 across the disc of a light with a
// size. They are traced on the CPU (core/scene/truth.cpp), so all that is left to do here is to show the result.
// It fails only by being too slow for real time.
#include "core/context.hpp"

namespace shadowlab::reference {
namespace {

gl::Shader render(Context& context) {
    gl::Shader shader("techniques/reference.glsl");
    context.truth().pass_to(shader);
    return shader;
}

}  // namespace

Technique technique() {
    return {
        .title = "Ray-traced reference",
        .summary = "Rays from each surface to the light's disc: the truth that every technique is scored against.",
        .paper = "Cook, Porter and Carpenter, Distributed Ray Tracing, 1984",
        .family = "Yardsticks",
        .rank = 1,
        .render = render,
    };
}

}  // namespace shadowlab::reference
