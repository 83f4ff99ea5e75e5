// The nearest and farthest receiver in one tile of the picture. A plain loop for each tile is many times quicker on a
// software driver than a tree in shared memory, and quick enough on a GPU.
#include "common/fullscreen.glsl"

#ifdef FRAGMENT_SHADER
#include "common/surface.glsl"

layout(location = 0) out vec2 range;

void main() {
    vec2 size = textureSize(surface_depths, 0);
    vec2 first = floor(gl_FragCoord.xy) * TILE_SIDE + 0.5;
    range = vec2(3e38, 0.0);
    for (float y = 0.0; y < TILE_SIDE; ++y) {
        for (float x = 0.0; x < TILE_SIDE; ++x) {
            vec2 uv = min(first + vec2(x, y), size - 0.5) / size;
            Surface surface = read_surface_at_uv(uv, vec3(0.0));
            if (surface.receives && !is_sky(uv)) range = vec2(min(range.x, surface.depth), max(range.y, surface.depth));
        }
    }
}
#endif
