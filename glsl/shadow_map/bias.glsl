// A texel holds the depth at its centre, so the rest of a sloping surface lies partly behind its own record. Bias
// moves the surface clear. Every term is counted in texels, which makes it right at any scale and distance.
#include "common/light.glsl"

uniform float bias;
uniform float slope_bias;
uniform float normal_bias;
uniform float bias_span;  // How many texels are compared with one depth.
uniform vec4 first_light_place;

vec3 bias_terms = vec3(0.0);  // Constant, slope and normal, in scene units.

// Where to move a point. Slope and normal bias that add up to a half just clear a flat surface.
vec3 bias_offset(vec3 position, vec3 normal, mat3 axes, vec2 texel_size) {
#ifdef BIAS_ALONG_FIRST
    vec3 toward = normalize(first_light_place.xyz - position * first_light_place.w);
#else
    vec3 toward = toward_light(position);
#endif
    // How far the surface's plane rises across the texels, along its normal.
    float rise = dot(abs((normal * axes).xy), texel_size) * bias_span;
    float facing = max(abs(dot(normal, toward)), 0.02);

    bias_terms = vec3(bias * max(texel_size.x, texel_size.y), slope_bias * rise / facing, normal_bias * rise);
    return toward * (bias_terms[0] + bias_terms[1]) + normal * bias_terms[2];
}
