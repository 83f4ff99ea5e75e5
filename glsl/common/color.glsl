vec3 linear_from_srgb(vec3 color) {
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), greaterThan(color, vec3(0.04045)));
}

// An opaque grey that reaches the screen as this very value.
vec4 grey(float value) {
    return vec4(linear_from_srgb(vec3(clamp(value, 0.0, 1.0))), 1.0);
}

// Dark blue through green to yellow. It gets lighter all the way, so it reads without colour vision too.
vec4 ramp(float value) {
    float t = clamp(value, 0.0, 1.0);
    vec3 color = mix(mix(vec3(0.20, 0.10, 0.42), vec3(0.13, 0.60, 0.55), min(2.0 * t, 1.0)), vec3(0.99, 0.90, 0.20),
                     max(2.0 * t - 1.0, 0.0));
    return vec4(linear_from_srgb(color), 1.0);
}
