// The nearest and farthest receiver in one tile of the picture. A plain loop for each tile is many times quicker on a
// software driver than a tree in shared memory, and quick enough on a GPU.
#include "common/fullscreen.glsl"

#ifdef FRAGMENT_SHADER
#include "common/surface.glsl"

layout(location = 0) out vec2 range;

void main() {
    ivec2 last = textureSize(surface_depths, 0) - 1;
    range = vec2(3e38, 0.0);
    for (int i = 0; i < TILE_SIDE * TILE_SIDE; ++i) {
        ivec2 pixel = min(ivec2(gl_FragCoord.xy) * TILE_SIDE + ivec2(i % TILE_SIDE, i / TILE_SIDE), last);
        Surface surface = read_surface(pixel, vec3(0.0));
        if (surface.receives && !is_sky(pixel)) range = vec2(min(range.x, surface.depth), max(range.y, surface.depth));
    }
}
#endif
