// Percentage-closer soft shadows: PCF whose kernel is as wide as the penumbra should be.
//   1. Search the map for blockers that lie between the receiver and the light's disc, and average their depth.
//   2. By similar triangles, the gap to that depth and the light's size give the width of the penumbra.
//   3. Filter over that width. Shadows come out sharp at contact and soft far from their casters.
//
// It takes all blockers to lie at one height, so it goes wrong where a near and a far one meet. And one map sees
// casters only from the middle of the light.
#include "shadow_map/filter_parts.hpp"

namespace shadowlab::pcss {

Technique technique() {
    return maps::make_technique(
        {
            .title = "Percentage-closer soft shadows",
            .summary = "Finds how far off the blocker is, and blurs by as much as the light's real size calls for.",
            .paper = "Fernando, Percentage-Closer Soft Shadows, 2005",
            .rank = 13,
            .parameters = {{.key = "search_taps",
                            .label = "Search taps",
                            .help =
                                "Taps that look for blockers. Too few miss thin ones, and leave holes in penumbrae.",
                            .initial = 16.0,
                            .range = {4, 128, Scale::whole},
                            .needs = {maps::needs_wide_light()}},
                           {.key = "taps",
                            .label = "Filter taps",
                            .help = "Taps across the penumbra. Too few make it grainy.",
                            .initial = 32.0,
                            .range = {4, 128, Scale::whole}}},
            .views = maps::soft_views(),
        },
        {.shader = "techniques/pcss.glsl", .kernel = maps::soft_kernel});
}

}  // namespace shadowlab::pcss
