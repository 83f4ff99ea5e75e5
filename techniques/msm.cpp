// Moment shadow maps: store the first four powers of depth. Of all the distributions of depth with those moments, the
// one that shadows the receiver least has just three points, one of them at the receiver. Finding it takes a 3x3 solve
// and a quadratic.
//
// Four moments pin down two surfaces exactly, so it takes three to make it bleed. Rounding can leave moments that no
// distribution has, so they are pulled slightly toward safe ones, and that brings a little bleeding back.
#include "shadow_map/filter_parts.hpp"

namespace shadowlab::msm {
namespace {

maps::Storage storage(const Settings& settings) {
    if (settings.choice("bits") == "16") return {GL_RGBA16};
    return {GL_RGBA32F};
}

}  // namespace

Technique technique() {
    Technique technique = maps::make_technique(
        {
            .title = "Moment shadow maps",
            .summary = "Four moments of depth give a much tighter bound than VSM's two, in the same 64 bits.",
            .paper = "Peters and Klein, Moment Shadow Mapping, 2015",
            .rank = 23,
            .parameters = {maps::blur_width(),
                           {.key = "moment_bias",
                            .label = "Moment bias",
                            .help = "Covers rounding: about 3e-5 at 16 bits and 3e-6 at 32. More of it bleeds more.",
                            .initial = 3e-5,
                            .range = {0, 0.01, Scale::logarithmic},
                            .tuned = true},
                           maps::bleed_reduction(0.2),
                           maps::storage_bits(
                               "16 bits suffice, thanks to a transform that spreads the moments over them."),
                           maps::mipmaps()},
        },
        {.shader = "techniques/msm.glsl",
         .kernel = maps::blur_kernel,
         .prefilter = maps::Prefilter::blur,
         .storage = storage});
    technique.preset("bits", "16");
    return technique;
}

}  // namespace shadowlab::msm
