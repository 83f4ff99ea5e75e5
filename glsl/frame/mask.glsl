// A technique's answer, with no lighting: this is what is scored.
#include "common/pixel_pass.glsl"

#ifdef FRAGMENT_SHADER
#include "common/technique.glsl"
#include TECHNIQUE

layout(location = 0) out vec2 mask;

void main() {
    Surface surface = this_surface();
    float seen = surface.receives ? clamp(visibility(surface), 0.0, 1.0) : 1.0;
    mask = vec2(seen, footprint);
}
#endif
