#include "common/plane.glsl"
#include "common/technique.glsl"

#if defined(MARKING)
// Step 1: mark the pixels on which the shadow may be drawn.
#include "common/pixel_pass.glsl"

#ifdef FRAGMENT_SHADER
void main() {
    Surface surface = this_surface_or_sky();
    bool is_receiver = lies_in_plane(surface) && surface.receives;
#if defined(CONFINE)
    if (!is_receiver) discard;
#elif defined(DEPTH_NO_TEST)
    if (!is_receiver && !surface.is_sky) discard;  // Everything but the plane is drawn after the shadow, and covers it.
#endif
}
#endif

#elif !defined(TECHNIQUE)
// Step 2: draw the casters flat.
#include "common/caster.glsl"

#ifdef VERTEX_SHADER
uniform mat4 flatten;
out float caster_height;

void main() {
    vec4 on_plane = flatten * vec4(position, 1.0);
    caster_height = height_above_plane(position);
#ifdef CLIP
    gl_ClipDistance[0] = caster_height;
    gl_ClipDistance[1] = on_plane.w;  // It turns negative behind the light.
#else
    on_plane /= on_plane.w;  // The sign is lost, and what is behind the light lands on the plane upside down.
#endif
    gl_Position = to_clip(on_plane);
    pass_on_cutout();
}
#endif

#ifdef FRAGMENT_SHADER
uniform float opacity;
in float caster_height;
layout(location = 0) out vec4 color;

void main() {
    apply_cutout();
    if (abs(caster_height) < plane_thickness) discard;  // The receiver does not shadow itself.
    color = vec4(0.0, 0.0, 0.0, opacity);
}
#endif

#else
// Step 3: lay that over the picture.
#include "common/film.glsl"

vec4 view_plane(Surface surface) {
    return lies_in_plane(surface) ? vec4(0.0, 0.35, 0.18, 1.0) * 0.45 : vec4(0.0);
}
#endif
