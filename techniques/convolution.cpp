// Convolution shadow maps: the comparison's step is written as a Fourier series. Each term is a product of a wave in
// the blocker's depth and one in the receiver's, so the first can be stored and blurred, two numbers a term.
//
// A short series rings, with stripes of false light and shade, and rises slowly, so contact is pale. Damping the high
// terms calms the one and worsens the other. At the surface itself it gives a half, which offset or scale must mend.
#include "shadow_map/filter_parts.hpp"

namespace shadowlab::convolution {
namespace {

std::vector<Parameter> parameters() {
    return {
        maps::blur_width(),
        {.key = "terms",
         .label = "Terms",
         .help = "More terms make a steeper step. Every two take another four bytes a texel.",
         .initial = 16.0,
         .range = {1, 32, Scale::whole}},
        {.key = "damping",
         .label = "Damping",
         .help = "Fades out the high terms, which stops the ringing and widens the step.",
         .initial = 1.0,
         .range = {0, 8}},
        {.key = "offset",
         .label = "Offset",
         .help = "Shifts the step behind the surface, as a share of the map's depth. It lights the surface, and leaks.",
         .initial = 0.0,
         .range = {0, 0.2, Scale::logarithmic},
         .tuned = true},
        {.key = "scale",
         .label = "Scale",
         .help = "Multiplies the result. At 2 a surface's own half becomes full light, and penumbrae are cut short.",
         .initial = 2.0,
         .range = {1, 4},
         .tuned = true},
    };
}

maps::Storage storage(const Settings& settings) {
    return {.format = GL_RGBA8, .slices = (settings.whole("terms") + 1) / 2};
}

}  // namespace

Technique technique() {
    Technique technique = maps::make_technique(
        {
            .title = "Convolution shadow maps",
            .summary = "Blurs the terms of a Fourier series for the comparison: no bleeding, but pale contact.",
            .paper = "Annen, Mertens, Bekaert, Seidel and Kautz, Convolution Shadow Maps, 2007",
            .rank = 24,
            .parameters = parameters(),
        },
        {.shader = "techniques/convolution.glsl",
         .kernel = maps::blur_kernel,
         .prefilter = maps::Prefilter::blur,
         .storage = storage});
    technique.preset("resolution", 1024.0);  // At 32 bytes a texel.
    return technique;
}

}  // namespace shadowlab::convolution
