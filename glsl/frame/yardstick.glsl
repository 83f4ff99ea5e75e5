// The reference's visibility at each pixel that is scored, and -1 at the rest.
#include "common/pixel_pass.glsl"

#ifdef FRAGMENT_SHADER
#include "common/light.glsl"
#include "common/truth.glsl"

layout(location = 0) out float yardstick;

void main() {
    Surface surface = this_surface_or_sky();
    Truth truth = read_truth(surface);
    vec3 toward = toward_light(surface.position);

    bool scored = truth_is_aligned && surface.receives && dot(surface.normal, toward) >= 0.05;
    scored = scored && abs(truth.depth - surface.depth) < 1e-3 * surface.depth;  // Both see the same receiver.
#ifdef LIGHT_SPOT
    scored = scored && -dot(toward, light_direction) >= light_cone_cosine;
#endif
    yardstick = scored ? truth.visibility : -1.0;
}
#endif
