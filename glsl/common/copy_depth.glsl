#include "common/fullscreen.glsl"

#ifdef FRAGMENT_SHADER
uniform sampler2D surface_depths;
uniform float lift;  // As a share of the distance from the eye.
uniform float depth_offset;

void main() {
    // Reversed depth goes as one over distance, less an offset that makes it 0 at the far plane, where the sky is.
    float depth = textureLod(surface_depths, pixel_uv, 0.0).r;
    gl_FragDepth = depth > 0.0 ? depth + lift * (depth + depth_offset) : 0.0;
}
#endif
