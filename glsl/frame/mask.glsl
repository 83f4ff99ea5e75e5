// A technique's answer, with no lighting: this is what is scored.
#include "common/pixel_pass.glsl"

#ifdef FRAGMENT_SHADER
#include "common/technique.glsl"
#include TECHNIQUE

#ifdef PROBING
layout(early_fragment_tests) in;  // A shader that stores would otherwise run for the sky too.
#endif
layout(location = 0) out vec2 mask;

void main() {
    Surface surface = this_surface();
    publish("Facing the light: n.l is {:.3f}", dot(surface.normal, toward_light(surface.position)));
    publish("@position", surface.position);
    publish("@normal", surface.normal);
    publish("@toward", toward_light(surface.position));
    float seen = surface.receives ? clamp(visibility(surface), 0.0, 1.0) : 1.0;
    publish("@result", seen);
    mask = vec2(seen, footprint);
}
#endif
