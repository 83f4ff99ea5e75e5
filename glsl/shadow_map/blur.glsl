// A separable tent blur. The pass that has a FILTER encodes depth and blurs across; the other blurs down.
#include "common/fullscreen.glsl"

#ifdef FRAGMENT_SHADER
uniform float blur_width;  // In texels,
uniform float blur_step;   // each of which is this share of the map.
uniform sampler2D blurred_across;

#ifdef FILTER
#include "shadow_map/encoding.glsl"

vec4 neighbour(int along) {
    return encoded(pixel_uv + vec2(along * blur_step, 0.0));
}
#else
vec4 neighbour(int along) {
    return textureLod(blurred_across, pixel_uv + vec2(0.0, along * blur_step), 0.0);
}
#endif

layout(location = 0) out vec4 blurred;

void main() {
    float radius = (blur_width + 1.0) / 2.0;
    float total_weight = radius * radius + fract(radius) / 2.0;  // The sum of the weights below.

    // Each term is scaled before it is added, because exponential moments come close to overflowing.
    blurred = radius / total_weight * neighbour(0);
    int along = 1;
    do {
        float weight = (radius - along) / total_weight;
        if (weight > 0.0) blurred += weight * neighbour(-along) + weight * neighbour(along);
    } while (++along < radius);
}
#endif
