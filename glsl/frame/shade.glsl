// Lights the surfaces. With one shadowed light its TECHNIQUE runs right here, which saves writing a mask and reading
// it back; with more, each light has a mask.
#include "common/pixel_pass.glsl"

#ifdef FRAGMENT_SHADER
#include "common/technique.glsl"
#include TECHNIQUE

uniform vec3 light_places[LIGHT_COUNT];  // For a sun, the direction toward it.
uniform vec3 light_colors[LIGHT_COUNT];
uniform vec3 cone_axes[LIGHT_COUNT];
uniform vec2 cone_cosines[LIGHT_COUNT];    // Where a cone ends, and where it starts to fade.
uniform vec2 light_falloffs[LIGHT_COUNT];  // 1 and the reciprocal of its range; for a sun, zeros.
uniform float exposure;
uniform sampler2DArray masks;

layout(location = 0) out vec4 color;

// Blue from the sky and warm from the ground, and a little brighter to one side so that shaded walls still differ.
// It depends on the normal alone: ambient occlusion could be mistaken for a shadow.
vec3 ambient(vec3 normal) {
    return vec3(0.27, 0.265, 0.32) + normal.y * vec3(-0.07, -0.005, 0.13) + dot(normal.xz, vec2(0.035, 0.02));
}

// A smooth normal can face the light from a triangle that does not, and whose shadow would then end the light in a
// saw-tooth. So light fades out within the angle by which the two normals can differ.
float diffuse(Surface surface, vec3 toward) {
    float facing = dot(surface.shading_normal, toward);
    float bend = min(surface.bend, 0.35);
    return facing * smoothstep(bend, 2.0 * bend + 0.001, facing);
}

vec3 direct(Surface surface, int light) {
#ifdef ONLY_SUNS
    return light_colors[light] * diffuse(surface, light_places[light]);
#else
    vec3 toward = light_places[light] - surface.position * light_falloffs[light].x;
    float reach = length(toward) * light_falloffs[light].y;
    toward = normalize(toward);
    float in_cone = smoothstep(cone_cosines[light].x, cone_cosines[light].y, -dot(toward, cone_axes[light]));
    return light_colors[light] * diffuse(surface, toward) * in_cone / (1.0 + reach * reach);
#endif
}

float seen(int light) {
#ifdef FROM_MASKS
    return textureLod(masks, vec3(pixel_uv, light), 0.0).r;
#else
    return 1.0;
#endif
}

// The shadowed light comes first when there is only one.
float first_light_seen(Surface surface) {
#ifdef TECHNIQUE
    return surface.receives ? clamp(visibility(surface), 0.0, 1.0) : 1.0;
#else
    return seen(0);
#endif
}

void main() {
    Surface surface = this_surface();
    vec3 light = ambient(surface.shading_normal) + direct(surface, 0) * first_light_seen(surface);
    for (int i = 1; i < LIGHT_COUNT; ++i) light += direct(surface, i) * seen(i);

    // Bright colours roll off toward white instead of clipping.
    vec3 radiance = surface.albedo * light * exposure;
    color = vec4(radiance * inversesqrt(1.0 + radiance * radiance), 1.0);
}
#endif
