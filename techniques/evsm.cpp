// Exponential variance shadow maps: VSM on warped depth. exp(c z) shrinks the gap between two blockers next to the gap
// from them to the receiver, and that ratio is what makes VSM bleed. A second warp, -exp(-c z), covers the cases in
// which the first fails, and the lower of the two bounds is taken.
//
// The price is memory: four 32-bit moments are four times a depth map.
#include "shadow_map/filter_parts.hpp"

namespace shadowlab::evsm {
namespace {

std::vector<Parameter> parameters() {
    return {
        maps::blur_width(),
        {.key = "moments",
         .label = "Moments",
         .help = "Two use only the positive warp, in half the memory.",
         .initial = "4",
         .options = {{"2", "2"}, {"4", "4"}}},
        {.key = "positive_exponent",
         .label = "Positive warp",
         .help = "Its exponent: higher bleeds less. Its square must fit the format, so at 16 bits it is held to 5.54.",
         .initial = 40.0,
         .range = {0.1, 42},
         .tuned = true},
        {.key = "negative_exponent",
         .label = "Negative warp",
         .help = "Its exponent. It restores the soft edge of a shadow that falls across two receivers.",
         .initial = 5.0,
         .range = {0.1, 42},
         .needs = {when_chosen("moments", "4", "Two moments have only the positive warp.")}},
        maps::variance_floor(1e-8),
        maps::bleed_reduction(0.2),
        maps::storage_bits("Half floats halve the memory, but allow only a mild warp."),
        maps::mipmaps(),
    };
}

maps::Storage storage(const Settings& settings) {
    const bool four = settings.choice("moments") == "4";
    if (settings.choice("bits") == "16") return {static_cast<GLenum>(four ? GL_RGBA16F : GL_RG16F)};
    return {static_cast<GLenum>(four ? GL_RGBA32F : GL_RG32F)};
}

}  // namespace

Technique technique() {
    return maps::make_technique(
        {
            .title = "Exponential variance maps",
            .summary = "VSM on exponentially warped depth, which all but cures its bleeding, in twice the memory.",
            .paper = "Lauritzen and McCool, Layered Variance Shadow Maps, 2008",
            .rank = 22,
            .parameters = parameters(),
        },
        {.shader = "techniques/evsm.glsl",
         .kernel = maps::blur_kernel,
         .prefilter = maps::Prefilter::blur,
         .storage = storage});
}

}  // namespace shadowlab::evsm
