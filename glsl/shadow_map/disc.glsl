// Taps on a disc of radius 1.

const float TAU = 6.2831853;
const vec2 GOLDEN_TURN = vec2(-0.73736888, 0.67549029);  // The cosine and sine of 137.5 degrees.

// Turns a point by the angle of a unit vector.
vec2 turn(vec2 point, vec2 by) {
    return vec2(point.x * by.x - point.y * by.y, point.x * by.y + point.y * by.x);
}

// A unit vector that differs as much as it can between neighbouring pixels: Jimenez's interleaved gradient noise.
vec2 turn_for_pixel() {
    float angle = TAU * fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    return vec2(cos(angle), sin(angle));
}

// Vogel's sunflower: each tap lies a golden angle on from the last, and covers an equal area.
vec2 next_vogel_tap(float index, float count, inout vec2 heading) {
    heading = turn(heading, GOLDEN_TURN);
    return heading * sqrt((index + 0.5) / count);
}
