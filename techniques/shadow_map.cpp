// The shadow map: draw depth as the light sees it, then call a surface shadowed if the map holds something nearer.
//
// A texel stores one depth for a whole patch of surface. Half of a sloping patch lies behind that depth and shadows
// itself (acne); the bias that cures this also lifts shadows off their casters (peter-panning). Texels show as blocks
// near the eye (perspective aliasing) and as streaks where light grazes a surface (projective aliasing).
#include "shadow_map/filter.hpp"

namespace shadowlab::shadow_map {

Technique technique() {
    Technique technique = maps::make_technique(
        {
            .title = "Shadow map",
            .summary = "One comparison with the depth that the light sees.",
            .paper = "Williams, Casting Curved Shadows on Curved Surfaces, 1978",
            .rank = 10,
        },
        {.shader = "techniques/shadow_map.glsl"});
    technique.preset("plane_bias", false);
    return technique;
}

}  // namespace shadowlab::shadow_map
