// A summed-area table of two moments: each entry is the sum of all texels below and to the left of it.
//
// The entries are integers and are allowed to wrap round. A rectangle's sum, a difference of entries, still comes out
// exact so long as it fits 32 bits itself: 18 for a value, and 14 for a count of texels.
#include "shadow_map/receiver.glsl"

const float TABLE_ONE = 262143.0;
const float TABLE_WIDEST = 127.0;

uvec2 add_entries(uvec2 a, uvec2 b) {
#ifdef TABLE_FLOAT
    return floatBitsToUint(uintBitsToFloat(a) + uintBitsToFloat(b));
#else
    return a + b;
#endif
}

uvec2 to_entry(vec2 value) {
#ifdef TABLE_FLOAT
    return floatBitsToUint(value);
#else
    return uvec2(round(value * TABLE_ONE));
#endif
}

uniform usampler2DArray moment_map;
uniform int slices;

// The sum of the texels below and to the left of a corner between texels.
uvec2 table_entry(vec2 corner, int layer) {
    vec2 uv = (corner - 0.5) * (1.0 / resolution);
    return min(corner.x, corner.y) > 0.0 ? textureLod(moment_map, vec3(uv, layer), 0.0).rg : uvec2(0);
}

// The mean over a rectangle, from the entries at its corners: bottom left, bottom right, top left, top right.
vec2 table_mean(uvec2 a, uvec2 b, uvec2 c, uvec2 d, vec2 size) {
#ifdef TABLE_FLOAT
    vec2 sum = uintBitsToFloat(d) - uintBitsToFloat(c) - uintBitsToFloat(b) + uintBitsToFloat(a);
#else
    vec2 sum = vec2(d - c - b + a) / TABLE_ONE;
#endif
    return sum / max(size.x * size.y, 1.0);
}

vec2 table_mean(vec2 low, vec2 high, int layer) {
    return table_mean(table_entry(low, layer), table_entry(vec2(high.x, low.y), layer),
                      table_entry(vec2(low.x, high.y), layer), table_entry(high, layer), high - low);
}

vec4 stored_moments(vec3 place) {
    vec2 texel = floor(min(place.xy * resolution, resolution - 1.0));
    return vec4(table_mean(texel, texel + 1.0, int(place.z)), 0.0, 0.0);
}
