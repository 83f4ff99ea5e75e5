#include "common/pixel_pass.glsl"

#ifdef FRAGMENT_SHADER
void main() {
    float depth = texelFetch(surface_depths, ivec2(gl_FragCoord.xy), 0).r;
#ifdef LIFTED
    // Reversed depth goes as one over distance, less a constant that makes it 0 at the far plane.
    Surface surface = this_surface_or_sky();
    if (!surface.is_sky) depth += 2e-5 * clip_from_eye[3].z / surface.depth;
#endif
    gl_FragDepth = depth;
}
#endif
