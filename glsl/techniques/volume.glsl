#include "common/technique.glsl"

#ifndef TECHNIQUE
// Step 1: draw the volumes, while the stencil buffer counts.
#ifdef VERTEX_SHADER
layout(location = 0) in vec4 vertex;  // w is 1 on the caster, and 0 for the copy at infinity.

uniform vec4 end_plane;

void main() {
    // A direction is a point at infinity, so no length has to be chosen.
    gl_Position = to_clip(vertex.w == 1.0 ? vertex : vec4(-toward_light(vertex.xyz), 0.0));
#ifdef CUT_SHORT
    // Counting from the eye, what lies past the end of the scene is never crossed, and would only cost fill.
    float push = vertex.w == 1.0 ? 0.0 : dot(end_plane, vec4(vertex.xyz, 1.0));
    gl_Position = to_clip(vec4(vertex.xyz + light_direction * push, 1.0));
#endif
#ifdef ON_TOP
    gl_Position.z *= 1.005;  // A line along a surface would be half hidden by it.
#endif
}
#endif

#ifdef FRAGMENT_SHADER
uniform vec4 paint;  // Only views draw in colour.
layout(location = 0) out vec4 color;

void main() {
    color = paint;
}
#endif

#else
// Step 2: a surface is lit if it lies in no volume.
uniform usampler2D counts;
uniform sampler2D sketch;

uint count() {
    return textureLod(counts, pixel_uv, 0.0).r;
}

float visibility(Surface surface) {
    publish("Stencil count: {:.0f}", float(count()) - (count() > 127u ? 256.0 : 0.0));
    return count() == 0u ? 1.0 : 0.0;
}

vec4 view_glass(Surface surface) {
    return textureLod(sketch, pixel_uv, 0.0);
}

vec4 view_wire(Surface surface) {
    return view_glass(surface);
}

// Lines are a pixel wide, which is too fine for a hall; so they are thickened, and the picture dimmed.
vec4 view_silhouettes(Surface surface) {
    vec4 line = vec4(0.0, 0.0, 0.0, 0.6);
    for (int i = 0; i < 4; ++i) {
        line = max(line, texelFetch(sketch, max(ivec2(gl_FragCoord.xy) - ivec2(i & 1, i >> 1), 0), 0));
    }
    return line;
}

vec4 view_counts(Surface surface) {
    if (surface.is_sky || count() == 0u) return vec4(0.0);
    return count() > 127u ? vec4(0.75, 0.03, 0.03, 1.0) : ramp((float(count()) - 1.0) / 5.0);
}

vec4 view_overdraw(Surface surface) {
    float faces = 255.0 * view_glass(surface).r;
    return faces < 0.5 ? vec4(0.0, 0.0, 0.0, 0.75) : ramp(log2(faces) / 8.0);
}
#endif
