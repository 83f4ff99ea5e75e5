// Turns one layer of the depth map into what a FILTER stores. Moments need depth that is linear in distance.
#include "shadow_map/receiver.glsl"
#include FILTER

uniform int layer;
uniform int slice;
uniform vec2 depth_range;

vec4 encoded(ivec2 texel) {
    return encode(linear_depth(texelFetch(depth_map, ivec3(texel, layer), 0).r, depth_range), slice);
}
