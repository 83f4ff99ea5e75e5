#include "common/plane.glsl"
#include "common/technique.glsl"

uniform mat4 projector;

#ifndef TECHNIQUE
// Step 1: draw the casters black on white.
#include "common/caster.glsl"

#ifdef VERTEX_SHADER
out float caster_height;

void main() {
    gl_Position = projector * vec4(position, 1.0);
    caster_height = height_above_plane(position);
    pass_on_cutout();
}
#endif

#ifdef FRAGMENT_SHADER
in float caster_height;
layout(location = 0) out vec4 color;

void main() {
    apply_cutout();
#ifdef CLIP
    if (caster_height < plane_thickness) discard;
#else
    if (abs(caster_height) < plane_thickness) discard;  // The ground itself.
#endif
    color = vec4(0.0, 0.0, 0.0, 1.0);
}
#endif

#else
// Step 2: project that picture onto the receivers.
#include "common/sheet.glsl"

uniform sampler2D render_texture;
uniform vec2 texel_extent;
uniform float strength;
uniform float falloff;
uniform vec4 past_casters;  // Gives a point's distance past the nearest caster, in twice the casters' size.

float visibility(Surface surface) {
#ifndef CASTERS_RECEIVE
    if (surface.casts && !lies_in_plane(surface)) return 1.0;
#endif
    vec4 projected = projector * vec4(surface.position, 1.0);
    vec2 ndc = projected.xy / projected.w;
    if (projected.w <= 0.0 || max(abs(ndc.x), abs(ndc.y)) > 1.0) return 1.0;

    publish("Texel: {:.2f}, {:.2f}", (ndc * 0.5 + 0.5) * textureSize(render_texture, 0));
    footprint = 1.5 * max(texel_extent.x, texel_extent.y) * projected.w;
    return textureLod(render_texture, ndc * 0.5 + 0.5, 0.0).r;
}

vec4 darkening(Surface surface) {
    if (!surface.receives) return vec4(0.0);
    float fade = clamp(1.0 - falloff * dot(past_casters, vec4(surface.position, 1.0)), 0.0, 1.0);
    return vec4(0.0, 0.0, 0.0, strength * fade * (1.0 - visibility(surface)));
}

vec4 view_texture(Surface surface) {
    vec3 place;
    return find_on_sheet(1, place) ? grey(textureLod(render_texture, place.xy, 0.0).r) : SHEET_BACKGROUND;
}
#endif
