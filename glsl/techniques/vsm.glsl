#include "shadow_map/bounds.glsl"
#include "shadow_map/moments.glsl"

uniform float min_variance;

vec4 encode(float depth, int slice) {
    return vec4(depth, depth * depth, 0.0, 0.0);
}

float filter_visibility(Receiver receiver) {
    return reduce_bleeding(chebyshev(read_moments(receiver, 0).xy, linear_depth(receiver), min_variance));
}
