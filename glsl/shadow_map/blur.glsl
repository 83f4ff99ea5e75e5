// A separable tent blur. The pass that has a FILTER encodes depth and blurs across; the other blurs down.
#include "common/fullscreen.glsl"

#ifdef FRAGMENT_SHADER
uniform float kernel;
uniform sampler2D blurred_across;

#ifdef FILTER
#include "shadow_map/encoding.glsl"

vec4 neighbour(int along) {
    return encoded(ivec2(clamp(gl_FragCoord.x + along, 0.0, resolution - 1.0), gl_FragCoord.y));
}
#else
vec4 neighbour(int along) {
    float last = textureSize(blurred_across, 0).y - 1.0;
    return texelFetch(blurred_across, ivec2(gl_FragCoord.x, clamp(gl_FragCoord.y + along, 0.0, last)), 0);
}
#endif

layout(location = 0) out vec4 blurred;

void main() {
    float radius = (kernel + 1.0) / 2.0;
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
