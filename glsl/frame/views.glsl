// The views that every technique has. SHOW names the function to draw.
#include "common/pixel_pass.glsl"

#ifdef FRAGMENT_SHADER
#include "common/color.glsl"

uniform sampler2DArray masks;
uniform int mask_layer;
uniform sampler2D yardstick;
uniform vec3 false_shadow_color;
uniform vec3 missing_shadow_color;
uniform vec2 depth_range;

layout(location = 0) out vec4 color;

float mask() {
    return texelFetch(masks, ivec3(gl_FragCoord.xy, mask_layer), 0).r;
}

vec4 show_mask(Surface surface) {
    return grey(mask());
}

// The error's two colours, over a grey picture of the true shadow. Pixels that are not scored are darkest.
vec4 show_error(Surface surface) {
    float truth = texelFetch(yardstick, ivec2(gl_FragCoord.xy), 0).r;
    float form = dot(surface.shading_normal, vec3(0.03, 0.04, 0.02));
    if (surface.is_sky) return grey(0.09);
    if (truth < 0.0) return grey(0.17 + form);

    float error = mask() - truth;
    vec3 tint = error < 0.0 ? false_shadow_color : missing_shadow_color;
    return vec4(linear_from_srgb(mix(vec3(0.24 + 0.14 * truth + form), tint, min(1.5 * abs(error), 1.0))), 1.0);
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
