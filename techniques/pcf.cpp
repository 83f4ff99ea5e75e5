// Percentage-closer filtering: compare the receiver with each texel around it, and average the answers. The order
// matters, because an average of depths belongs to no surface and still gives a hard edge.
//
// The blur hides texels but knows nothing of the light's size. A wide kernel reaches up a sloping receiver and brings
// acne back, unless each tap follows the receiver's plane or the bias grows with the kernel.
#include "shadow_map/filter.hpp"

namespace shadowlab::pcf {
namespace {

std::vector<Parameter> parameters() {
    const Requirement is_wide{[](const Situation& now) { return now.settings.choice("shape") != "hardware"; },
                              "One hardware tap always covers 2x2 texels."};
    return {
        {.key = "shape",
         .label = "Shape",
         .help = "How the texels are weighted. A tent of 3, 5 or 7 texels takes only 4, 9 or 16 hardware taps.",
         .initial = "tent",
         .options = {{"hardware", "Hardware 2x2"}, {"box", "Box grid"}, {"tent", "Tent"}}},
        {.key = "kernel",
         .label = "Kernel",
         .help = "The width of the blur. Wider hides texels better and costs more taps.",
         .initial = 3.0,
         .range = {1, 31, Scale::whole},
         .unit = "texels",
         .needs = {is_wide}},
        {.key = "bilinear",
         .label = "Bilinear taps",
         .help = "Each tap blends four comparisons. Without that, the penumbra is a flight of flat steps.",
         .initial = true,
         .needs = {when_chosen("shape", "box", "Only a box grid can do without them.")}},
        {.key = "depth_first",
         .label = "Filter depth first",
         .help = "The classic mistake. The edge moves, and stays as hard as before.",
         .initial = false},
    };
}

maps::Kernel kernel(const Settings& settings) {
    const float width = settings.choice("shape") == "hardware" ? 1 : settings.number("kernel");
    return {.span = width + 1, .tap_span = 2};
}

}  // namespace

Technique technique() {
    return maps::make_technique(
        {
            .title = "Percentage-closer filtering",
            .summary = "Compares with many texels and averages the answers, which softens the map's jagged edges.",
            .paper = "Reeves, Salesin and Cook, Rendering Antialiased Shadows with Depth Maps, 1987",
            .rank = 11,
            .parameters = parameters(),
        },
        {.shader = "techniques/pcf.glsl", .kernel = kernel});
}

}  // namespace shadowlab::pcf
