#include "common/fullscreen.glsl"

#ifdef FRAGMENT_SHADER
#include "common/surface.glsl"

uniform float lift;  // As a share of the distance from the eye.

void main() {
    float stored = textureLod(surface_depths, pixel_uv, 0.0).r;
    gl_FragDepth = stored > 0.0 ? stored + lift * (stored + depth_buffer_terms[1]) : 0.0;  // See `depth_from_buffer`.
}
#endif
