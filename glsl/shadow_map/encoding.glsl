// Turns one layer of the depth map into what a FILTER stores. Moments need depth that is linear in distance.
#include "shadow_map/receiver.glsl"
#include FILTER

uniform int layer;
uniform int slice;
uniform vec2 depth_range;

vec4 encoded(vec2 uv) {
    return encode(linear_depth(textureLod(depth_map, vec3(uv, layer), 0.0).r, depth_range), slice);
}
