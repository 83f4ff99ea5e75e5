// Exponential shadow maps: the comparison's step is replaced by exp(c (blocker - receiver)). That is a product of a
// term for the blocker and one for the receiver, so the first can be stored and blurred before the second is known.
//
// The curve needs some distance to fall, so light leaks in where a caster meets the ground. A larger c narrows the
// leak until, past 88, the exponential overflows a float. And any texel behind the receiver counts for far more than 1.
#include "shadow_map/filter_parts.hpp"

namespace shadowlab::esm {

Technique technique() {
    return maps::make_technique(
        {
            .title = "Exponential shadow maps",
            .summary = "Blurs an exponential of depth: a single number a texel, at the price of pale contact.",
            .paper = "Annen, Mertens, Seidel, Flerackers and Kautz, Exponential Shadow Maps, 2008",
            .rank = 21,
            .parameters = {maps::blur_width(),
                           {.key = "exponent",
                            .label = "Exponent",
                            .help =
                                "How steeply light fades behind a blocker. Past 88 the far end of the map overflows.",
                            .initial = 85.0,
                            .range = {1, 300, Scale::logarithmic},
                            .tuned = true},
                           maps::mipmaps()},
        },
        {.shader = "techniques/esm.glsl",
         .kernel = maps::blur_kernel,
         .prefilter = maps::Prefilter::blur,
         .storage = [](const Settings&) { return maps::Storage{GL_R32F}; }});
}

}  // namespace shadowlab::esm
