// Draws casters into the depth map. There is no colour to write: the depth test does all the work.
#include "common/caster.glsl"

#ifdef VERTEX_SHADER
uniform mat4 clip_from_world;
uniform float lamp_clearance;

#ifdef BIAS
#include BIAS

uniform mat3 light_axes;
uniform vec2 texel_extent;

// Moving a caster away from the light and inward does what moving the receiver the other way would.
vec3 biased_position() {
    vec2 texel_size = texel_extent;
#ifdef PERSPECTIVE
    texel_size *= max(dot(position - light_position, light_axes[2]), 0.0);
#endif
    return position - bias_offset(position, normal, light_axes, texel_size);
}
#else
vec3 biased_position() {
    return position;
}
#endif

void main() {
    gl_Position = clip_from_world * vec4(biased_position(), 1.0);
#ifdef PERSPECTIVE
    gl_ClipDistance[0] = gl_Position.w - lamp_clearance;  // Or the surface that a lamp lies on could fill its map.
#endif
    pass_on_cutout();
}
#endif

#ifdef FRAGMENT_SHADER
void main() {
    apply_cutout();
}
#endif
