// What a filter is given: a surface as the light sees it, and ways to read the map around it.
#include "common/color.glsl"
#include "common/light.glsl"
#include "common/probe.glsl"

struct Receiver {
    int layer;
    vec2 position;     // In texels.
    float depth;       // Biased, and in the map's own terms, which in perspective are not linear.
    vec2 slope;        // How `depth` changes along the surface's plane, for each texel. Zero with no plane bias.
    float distance;    // Biased, along the light's axis, in scene units.
    vec2 range;        // The distances of the near and far planes.
    vec2 texel_size;   // In scene units, at this distance.
    float pixel_size;  // Of the camera's pixel, likewise.
    vec2 stretch;      // How much wider a kernel must be to stay round, where a cascade's texels are long and thin.
    float depth_per_unit;
};

uniform float resolution;
uniform sampler2DArray depth_map;
uniform sampler2DArray depth_map_linear;
uniform sampler2DArrayShadow depth_map_compared;

float filter_radius = 0.0;  // A filter whose kernel varies sets this, in texels.

// From a depth in the map's terms to the share of the way from the near plane to the far one.
float linear_depth(float depth, vec2 range) {
#ifdef PERSPECTIVE
    return depth * range.x / (range.x + (1.0 - depth) * (range.y - range.x));
#else
    return depth;
#endif
}

float linear_depth(Receiver receiver) {
    return linear_depth(clamp(receiver.depth, 0.0, 1.0), receiver.range);
}

// The receiver's depth at a place in the map. Its plane is followed only toward the light: nothing that lies behind
// the receiver can shadow it.
float receiver_depth(Receiver receiver, vec2 place) {
#ifdef PLANE_BIAS
    return min(receiver.depth + min(dot(receiver.slope, place - receiver.position), 0.0), 1.0);
#else
    return min(receiver.depth, 1.0);
#endif
}

vec3 place_in_depth_map(Receiver receiver, vec2 place) {
    return vec3(place * (1.0 / resolution), receiver.layer);
}

float stored_depth(Receiver receiver, vec2 place) {
    return textureLod(depth_map, place_in_depth_map(receiver, floor(place) + 0.5), 0.0).r;
}

// 1 if the texel at `place` leaves the receiver lit, else 0.
float compare(Receiver receiver, vec2 place) {
    float lit = step(receiver_depth(receiver, floor(place) + 0.5), stored_depth(receiver, place));
    publish("@tap", vec3(place, lit));
    return lit;
}

// The hardware's blend of four such answers.
float compare_bilinear(Receiver receiver, vec2 place) {
    float lit = texture(depth_map_compared, vec4(place_in_depth_map(receiver, place), receiver_depth(receiver, place)));
    publish("@tap", vec3(place, lit));
    return lit;
}

// textureGather goes round four texels from the upper left. This puts them in order: [x][y].
mat2 as_square(vec4 gathered) {
    return mat2(gathered.wx, gathered.zy);
}

// The same one tap, with its answers unblended: those of the four texels round a corner.
mat2 compare_four(Receiver receiver, vec2 corner) {
    // They share one depth. It is taken a little toward the receiver, where the texels count for most.
    float depth = receiver_depth(receiver, clamp(receiver.position, corner - 0.25, corner + 0.25));
    vec4 lit = textureGather(depth_map_compared, place_in_depth_map(receiver, corner), depth);
    publish("@tap", vec3(corner, dot(lit, vec4(0.25))));
    return as_square(lit);
}
