// Bounds on how much light gets past, from the moments of depth.
#include "common/probe.glsl"

uniform float bleed_reduction;

// Chebyshev's one-sided inequality: at most this share of the depths lies at or behind `depth`.
float chebyshev(vec2 moments, float depth, float least_variance) {
    // A GPU may round anything smaller than 2e-38 to zero, which would leave 0 / 0 below.
    float variance = max(moments.y - moments.x * moments.x, max(least_variance, 2e-38));
    float behind = depth - moments.x;
    return behind <= 0.0 ? 1.0 : variance / (variance + behind * behind);
}

// A bound is never too dark, only too light; so its dim tail is cut off.
float reduce_bleeding(float lit) {
    float reduced = clamp((lit - bleed_reduction) / (1.0 - bleed_reduction), 0.0, 1.0);
    publish("Bound: {:.3f}, or {:.3f} after bleed reduction", vec2(lit, reduced));
    return reduced;
}
