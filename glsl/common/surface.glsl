// What the camera sees at a pixel. It is packed into one texel, because a software driver charges by the fetch.
#include "common/camera.glsl"

struct Surface {
    vec3 position;
    float depth;          // Along the camera's axis.
    vec3 normal;          // The triangle's own, turned toward the camera. Shadows need this one,
    vec3 shading_normal;  // and lighting this smooth one,
    float bend;           // which strays from it by an angle of at most this sine.
    vec3 albedo;
    bool casts;
    bool receives;
    bool is_sky;
};

uniform usampler2D surface_features;
uniform sampler2D surface_depths;

const uint CASTS_BIT = 1u << 24;
const uint RECEIVES_BIT = 1u << 25;

// Folds the lower half of an octahedron over the upper, so that two numbers hold a direction.
vec2 fold(vec2 point) {
    return (1.0 - abs(point.yx)) * mix(vec2(1.0), vec2(-1.0), lessThan(point, vec2(0.0)));
}

// Of any length.
uint pack_direction(vec3 direction) {
    direction /= abs(direction.x) + abs(direction.y) + abs(direction.z);
    return packSnorm2x16(direction.z >= 0.0 ? direction.xy : fold(direction.xy));
}

// The built-in unpacking divides and clamps, which is slow on a software driver, and every pixel waits for it.
vec3 unpack_direction(uint bits) {
    vec2 point = vec2(ivec2(uvec2(bits << 16, bits)) >> 16) * (1.0 / 32767.0);
    float z = 1.0 - abs(point.x) - abs(point.y);
    return normalize(vec3(z >= 0.0 ? point : fold(point), z));
}

uvec4 pack_surface(Surface surface) {
    uint role = (surface.casts ? CASTS_BIT : 0u) | (surface.receives ? RECEIVES_BIT : 0u);
    return uvec4(floatBitsToUint(surface.depth), pack_direction(surface.normal),
                 packSnorm4x8(vec4(surface.shading_normal, surface.bend)),
                 packUnorm4x8(vec4(sqrt(surface.albedo), 0.0)) | role);  // The root spends bits on dark tones.
}

// `ray` runs from the eye through the pixel, to depth 1.
Surface unpack_surface(uvec4 bits, vec3 ray) {
    float depth = uintBitsToFloat(bits.x);
    vec4 shading = vec4(ivec4(uvec4(bits.z) << uvec4(24, 16, 8, 0)) >> 24) * (1.0 / 127.0);
    vec4 color = vec4(ivec4(uvec4(bits.w) >> uvec4(0, 8, 16, 24) & 255u)) * (1.0 / 255.0);
    return Surface(eye + ray * depth, depth, unpack_direction(bits.y), shading.xyz, shading.w, color.rgb * color.rgb,
                   (bits.w & CASTS_BIT) != 0u, (bits.w & RECEIVES_BIT) != 0u, false);
}

// The sky's texels hold nothing: see `is_sky`.
Surface read_surface(ivec2 pixel, vec3 ray) {
    return unpack_surface(texelFetch(surface_features, pixel, 0), ray);
}

bool is_sky(ivec2 pixel) {
    return texelFetch(surface_depths, pixel, 0).r == 0.0;
}
