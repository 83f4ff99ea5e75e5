// Variance shadow maps: store depth and its square, which can be blurred and mipmapped like any texture. Their means
// give the mean and variance of the depths under the kernel, and Chebyshev's inequality then bounds the share of those
// depths that lie behind the receiver.
//
// The bound is exact for one flat blocker over one flat receiver. Where blockers lie at two heights the variance is
// large, and the edge of the upper one glows through the lower: light bleeding.
#include "shadow_map/filter_parts.hpp"

namespace shadowlab::vsm {
namespace {

maps::Storage storage(const Settings& settings) {
    if (settings.choice("bits") == "16") return {GL_RG16};
    return {GL_RG32F};
}

}  // namespace

Technique technique() {
    return maps::make_technique(
        {
            .title = "Variance shadow maps",
            .summary = "Blurs the map itself, and bounds the shadow from the mean and variance of depth.",
            .paper = "Donnelly and Lauritzen, Variance Shadow Maps, 2006",
            .rank = 20,
            .parameters = {maps::blur_width(), maps::variance_floor(5e-7), maps::bleed_reduction(0.25),
                           maps::storage_bits(
                               "Variance is a small difference of large numbers. At 16 bits it needs a higher floor."),
                           maps::mipmaps()},
        },
        {.shader = "techniques/vsm.glsl",
         .kernel = maps::blur_kernel,
         .prefilter = maps::Prefilter::blur,
         .storage = storage});
}

}  // namespace shadowlab::vsm
