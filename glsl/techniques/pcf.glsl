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

// In a tent, a texel's weight falls off in a straight line from the centre. One bilinear tap reads two neighbouring
// texels if it is placed between them in the ratio of their weights. Returns that place, and their joint weight.
vec2 texel_pair(float first, float centre, float radius) {
    float low = max(radius - abs(first - centre), 1e-6);
    float high = max(radius - abs(first + 1.0 - centre), 0.0);
    return vec2(first + high / (low + high), low + high);
}

float tent(Receiver receiver) {
    vec2 radius = (kernel + 1.0) / 2.0 * receiver.stretch;
    vec2 first = floor(receiver.position - radius + 0.5) + 0.5;
    vec2 sums = vec2(0.0);  // Of weighted taps, and of weights.
    float x = 0.0;  // Column by column, so that the rows of the map are all asked for early.
    do {
        vec2 columns = texel_pair(first.x + x, receiver.position.x, radius.x);
        float y = 0.0;
        do {
            vec2 rows = texel_pair(first.y + y, receiver.position.y, radius.y);
            sums += vec2(tap(receiver, vec2(columns[0], rows[0])), 1.0) * (columns[1] * rows[1]);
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
