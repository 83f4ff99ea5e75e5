// The views that every technique has. SHOW names the function to draw.
#include "common/pixel_pass.glsl"

#ifdef FRAGMENT_SHADER
#include "common/color.glsl"
#include "common/light.glsl"

uniform sampler2DArray masks;
uniform sampler2DArray other_masks;
uniform int mask_layer;
uniform sampler2D yardstick;
uniform vec3 false_shadow_color;
uniform vec3 missing_shadow_color;
uniform vec2 depth_range;

layout(location = 0) out vec4 color;

float mask() {
    return textureLod(masks, vec3(pixel_uv, mask_layer), 0.0).r;
}

vec4 show_mask(Surface surface) {
    return grey(mask());
}

// A grey picture of a mask, in one colour where something is `lighter` than it and in another where it is darker.
// Where the mask is negative, the pixel does not count, and is darkest.
vec4 show_tinted(Surface surface, float base, float lighter) {
    float form = dot(surface.shading_normal, vec3(0.03, 0.04, 0.02));
    if (surface.is_sky) return grey(0.09);
    if (base < 0.0) return grey(0.17 + form);
    vec3 tint = lighter < 0.0 ? false_shadow_color : missing_shadow_color;
    return vec4(linear_from_srgb(mix(vec3(0.24 + 0.14 * base + form), tint, min(1.5 * abs(lighter), 1.0))), 1.0);
}

vec4 show_against(Surface surface, float other) {
    return show_tinted(surface, other, mask() - other);
}

vec4 show_error(Surface surface) {
    return show_against(surface, textureLod(yardstick, pixel_uv, 0.0).r);
}

vec4 show_difference(Surface surface) {
    bool faces_light = dot(surface.normal, toward_light(surface.position)) > 0.0;
    return show_against(surface, faces_light ? textureLod(other_masks, vec3(pixel_uv, mask_layer), 0.0).r : -1.0);
}

// Shimmer is faint in any one pair of frames, so it is drawn several times as strong.
vec4 show_shimmer(Surface surface) {
    float change = textureLod(other_masks, vec3(pixel_uv, mask_layer), 0.0).r - mask();
    bool faces_light = dot(surface.normal, toward_light(surface.position)) > 0.0;
    return show_tinted(surface, faces_light ? mask() : -1.0, 4.0 * change);
}

vec4 show_depth(Surface surface) {
    return grey(surface.is_sky ? 1.0 : (surface.depth - depth_range.x) / (depth_range.y - depth_range.x));
}

vec4 show_normal(Surface surface) {
    return surface.is_sky ? grey(0.0) : vec4(linear_from_srgb(surface.normal * 0.5 + 0.5), 1.0);
}

void main() {
    color = SHOW(this_surface_or_sky());
}
#endif
