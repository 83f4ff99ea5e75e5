// What the camera sees at a pixel. A software driver charges by the fetch and by the byte, so it is packed into one
// texel: two words for the normals, one for colour and role, and one for depth. A scene with a palette needs only the
// first two; SURFACE_PALETTE is then the palette's length.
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
uniform sampler2D surface_palette;

// Every pixel waits for packing and unpacking, and a software driver is slow at the built-in ways. So this rounds by
// adding 1.5 * 2^23: a float of that size has no fraction, and its low bits are the whole number.
uvec4 round_to_low_bits(vec4 numbers) {
    return floatBitsToUint(numbers + 12582912.0);
}

uint pack_bytes(vec4 numbers) {
    uvec4 bytes = (round_to_low_bits(numbers) & 255u) << uvec4(0, 8, 16, 24);
    return bytes.x | bytes.y | bytes.z | bytes.w;
}

// Both normals and the bend, in two words whose lowest six bits are left free. The triangle's normal, of any length,
// is projected onto a disc from the opposite pole: unlike an octahedron, that comes back as a unit vector with no root.
uvec2 pack_normals(vec3 normal, vec3 shading_normal, float bend) {
    uvec2 on_disc = round_to_low_bits(normal.xyxy * 4095.0 / (length(normal) + abs(normal.z))).xy;
    uint below = normal.z < 0.0 ? 1u << 31 : 0u;  // It takes the place of the bend's sign.
    uint shading = pack_bytes(vec4(shading_normal, min(abs(bend), 1.0)) * 127.0);
    return uvec2(on_disc.x << 19 | (on_disc.y << 19) >> 13, shading | below);
}

vec3 unpack_normal(uvec2 bits) {
    vec2 on_disc = vec2(ivec2(bits.x, bits.x << 13) >> 19) * (1.0 / 4095.0);
    float squared = dot(on_disc, on_disc);
    return vec3(2.0 * on_disc, int(bits.y) < 0 ? squared - 1.0 : 1.0 - squared) / (1.0 + squared);
}

vec4 unpack_shading_normal_and_bend(uvec2 bits) {
    return vec4(ivec4(uvec4(bits.y & ~(1u << 31)) << uvec4(24, 16, 8, 0)) >> 24) * (1.0 / 127.0);
}

// A paint is an albedo, and in alpha a role: 1 if it casts, plus 2 if it receives. The root spends bits on dark tones.
uint pack_paint(vec4 paint) {
    return pack_bytes(vec4(sqrt(clamp(paint.rgb, 0.0, 1.0)) * 255.0, paint.a));
}

vec4 unpack_paint(uint bits) {
    vec4 bytes = vec4(ivec4(uvec4(bits) >> uvec4(0, 8, 16, 24) & 255u));
    return vec4(bytes.rgb * bytes.rgb * (1.0 / 65025.0), bytes.a);
}

uvec4 pack_surface(uvec2 normals, vec4 paint, int place_in_palette, float depth) {
#ifdef SURFACE_PALETTE
    return uvec4(normals.x | uint(place_in_palette), normals.y, 0, 0);
#else
    return uvec4(normals, pack_paint(paint), floatBitsToUint(depth));
#endif
}

// `ray` runs from the eye through the pixel, to depth 1. The sky's texels hold nothing: see `is_sky`.
Surface read_surface_at_uv(vec2 uv, vec3 ray) {
    uvec4 bits = textureLod(surface_features, uv, 0.0);
#ifdef SURFACE_PALETTE
    float depth = depth_from_buffer(textureLod(surface_depths, uv, 0.0).r);
    vec4 paint = textureLod(surface_palette, vec2((int(bits.x % SURFACE_PALETTE) + 0.5) / SURFACE_PALETTE), 0.0);
#else
    float depth = uintBitsToFloat(bits.w);
    vec4 paint = unpack_paint(bits.z);
#endif
    vec4 shading = unpack_shading_normal_and_bend(bits.xy);
    int role = int(paint.a);
    return Surface(eye + ray * depth, depth, unpack_normal(bits.xy), shading.xyz, shading.w, paint.rgb,
                   (role & 1) != 0, (role & 2) != 0, false);
}

Surface read_surface(ivec2 pixel, vec3 ray) {
    return read_surface_at_uv((vec2(pixel) + 0.5) / vec2(textureSize(surface_depths, 0)), ray);
}

bool is_sky(ivec2 pixel) {
    return texelFetch(surface_depths, pixel, 0).r == 0.0;
}

bool is_sky(vec2 uv) {
    return textureLod(surface_depths, uv, 0.0).r == 0.0;
}
