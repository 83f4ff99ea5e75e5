// Builds a summed-area table in two sweeps, along the rows and then up the columns, with one invocation for each line.
#include "shadow_map/encoding.glsl"
#include "shadow_map/table.glsl"

layout(local_size_x = LINES_PER_GROUP) in;
layout(rg32ui) uniform uimage2DArray table;

void main() {
    int line = int(gl_GlobalInvocationID.x);
    if (line >= resolution) return;

    uvec2 sum = uvec2(0);
    for (int i = 0; i < resolution; ++i) {
#ifdef UP_COLUMNS
        ivec3 texel = ivec3(line, i, layer);
        sum = add_entries(sum, imageLoad(table, texel).rg);
#else
        ivec3 texel = ivec3(i, line, layer);
        sum = add_entries(sum, to_entry(encoded((vec2(texel.xy) + 0.5) / resolution).rg));
#endif
        imageStore(table, texel, uvec4(sum, 0, 0));
    }
}
