//! like pcf
#include "shadow_map/receiver.glsl"

uniform float kernel;

// What is averaged: the answers of comparisons or, by mistake, the depths themselves.
float tap(Receiver receiver, vec2 place) {
#if defined(SHAPE_BOX) && !defined(BILINEAR)
    place = floor(place) + 0.5;
#endif
#ifdef DEPTH_FIRST
    return textureLod(depth_map_linear, place_in_depth_map(receiver, place), 0.0).r;
#else
    return compare_bilinear(receiver, place);
#endif
}

float box(Receiver receiver) {
    vec2 size = kernel * receiver.stretch;
    vec2 first = receiver.position - (size - 1.0) / 2.0;
    float sum = 0.0;
    for (float y = 0.0; y < size.y; ++y) {
        for (float x = 0.0; x < size.x; ++x) sum += tap(receiver, first + vec2(x, y));
    }
    return sum / (size.x * size.y);
}

// The same for the four texels round a corner, one by one.
mat2 four_texels(Receiver receiver, vec2 corner) {
#ifdef DEPTH_FIRST
    return as_square(textureGather(depth_map, place_in_depth_map(receiver, corner)));
#else
    return compare_four(receiver, corner);
#endif
}

// In a tent, a texel's weight falls off in a straight line from the centre. These are of the two beside a corner.
vec2 weights(float corner, float centre, float radius) {
    return max(radius - abs(corner + vec2(-0.5, 0.5) - centre), 0.0);
}

float tent(Receiver receiver) {
    vec2 radius = (kernel + 1.0) / 2.0 * receiver.stretch;
    vec2 first = floor(receiver.position - radius + 0.5) + 1.0;
    vec2 sums = vec2(0.0);  // Of weighted texels, and of weights.
    float x = 0.0;  // Column by column, so that the rows of the map are all asked for early.
    do {
        vec2 columns = weights(first.x + x, receiver.position.x, radius.x);
        float y = 0.0;
        do {
            vec2 rows = weights(first.y + y, receiver.position.y, radius.y);
            sums[0] += dot(rows, four_texels(receiver, first + vec2(x, y)) * columns);
            sums[1] += dot(rows, vec2(columns[0] + columns[1]));
        } while ((y += 2.0) < 2.0 * radius.y);
    } while ((x += 2.0) < 2.0 * radius.x);
    return sums[0] / sums[1];
}

float filter_visibility(Receiver receiver) {
#if defined(SHAPE_HARDWARE)
    float average = tap(receiver, receiver.position);
#elif defined(SHAPE_BOX)
    float average = box(receiver);
#else
    float average = tent(receiver);
#endif
#ifdef DEPTH_FIRST
    return step(min(receiver.depth, 1.0), average + 1e-6);
#else
    return average;
#endif
}
