// Variance soft shadow maps: the three steps of PCSS, with a summed-area table of depth and its square in place of
// taps. The table gives the mean over any rectangle from its four corners, so the cost does not grow with the light.
// The blockers' mean depth is solved for, from the overall mean and Chebyshev's estimate of how much is lit.
//
// Over a wide kernel the receiver is no plane at one depth, which the estimate assumes; so the kernel is cut into
// cells. Light bleeds as in VSM. And a table of floats runs out of digits toward its far corner.
#include "shadow_map/filter_parts.hpp"

namespace shadowlab::vssm {
namespace {

std::vector<Parameter> parameters() {
    return {
        {.key = "cells",
         .label = "Cells",
         .help = "Each kernel is cut into this many cells a side. With one, sloping receivers break the estimate.",
         .initial = 4.0,
         .range = {1, 8, Scale::whole}},
        {.key = "table",
         .label = "Table",
         .help = "Integers that wrap round lose nothing. Floats round their ever larger sums, which shows as noise.",
         .initial = "integer",
         .options = {{"integer", "Wrapping integers"}, {"float", "32-bit floats"}}},
        maps::variance_floor(4e-6),
        maps::bleed_reduction(0.1),
    };
}

}  // namespace

Technique technique() {
    Technique technique = maps::make_technique(
        {
            .title = "Variance soft shadow maps",
            .summary = "PCSS from a summed-area table of moments, at a cost that does not grow with the light.",
            .paper = "Yang, Dong, Feng, Seidel and Kautz, Variance Soft Shadow Mapping, 2010",
            .rank = 25,
            .parameters = parameters(),
            .views = maps::soft_views(),
        },
        {.shader = "techniques/vssm.glsl",
         .kernel = maps::soft_kernel,
         .prefilter = maps::Prefilter::summed_area,
         .storage = [](const Settings&) { return maps::Storage{GL_RG32UI}; }});
    technique.preset("slope_bias", 0.0);  // Each cell follows the receiver's plane, which is enough.
    technique.preset("normal_bias", 0.0);
    return technique;
}

}  // namespace shadowlab::vssm
