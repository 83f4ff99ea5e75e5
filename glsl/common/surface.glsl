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

// Folds the lower half of an octahedron over the upper, so that two numbers hold a direction.
vec2 fold(vec2 point) {
    return (1.0 - abs(point.yx)) * mix(vec2(1.0), vec2(-1.0), lessThan(point, vec2(0.0)));
}

// Takes a vector of any length to the top 26 bits of a word. The other six are for a place in the palette.
uint pack_direction(vec3 direction) {
    direction /= abs(direction.x) + abs(direction.y) + abs(direction.z);
    uvec2 bits = uvec2(ivec2(round((direction.z >= 0.0 ? direction.xy : fold(direction.xy)) * 4095.0)));
    return bits.x << 19 | (bits.y << 19) >> 13;
}

vec3 unpack_direction(uint bits) {
    vec2 point = vec2(ivec2(bits, bits << 13) >> 19) * (1.0 / 4095.0);
    float z = 1.0 - abs(point.x) - abs(point.y);
    return normalize(vec3(z >= 0.0 ? point : fold(point), z));
}

// A paint is an albedo, and in alpha a role: 1 if it casts, plus 2 if it receives. The root spends bits on dark tones.
uint pack_paint(vec4 paint) {
    return packUnorm4x8(vec4(sqrt(paint.rgb), paint.a / 255.0));
}

vec4 unpack_paint(uint bits) {
    vec4 bytes = vec4(ivec4(uvec4(bits) >> uvec4(0, 8, 16, 24) & 255u));
    return vec4(bytes.rgb * bytes.rgb * (1.0 / 65025.0), bytes.a);
}

// `shading` is the shading normal and its bend.
uvec4 pack_surface(vec3 normal, vec4 shading, vec4 paint, int place_in_palette, float depth) {
#ifdef SURFACE_PALETTE
    return uvec4(pack_direction(normal) | uint(place_in_palette), packSnorm4x8(shading), 0, 0);
#else
    return uvec4(pack_direction(normal), packSnorm4x8(shading), pack_paint(paint), floatBitsToUint(depth));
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
    vec4 shading = vec4(ivec4(uvec4(bits.y) << uvec4(24, 16, 8, 0)) >> 24) * (1.0 / 127.0);
    int role = int(paint.a);
    return Surface(eye + ray * depth, depth, unpack_direction(bits.x), shading.xyz, shading.w, paint.rgb,
                   (role & 1) != 0, (role & 2) != 0, false);
}

Surface read_surface(ivec2 pixel, vec3 ray) {
    return read_surface_at_uv((vec2(pixel) + 0.5) / vec2(textureSize(surface_depths, 0)), ray);
}

bool is_sky(ivec2 pixel) {
    return texelFetch(surface_depths, pixel, 0).r == 0.0;
}
