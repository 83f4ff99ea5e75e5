// The views that every shadow map has.
#include "common/sheet.glsl"

vec4 view_map(Surface surface) {
    vec3 place;
    if (!find_on_sheet(LAYERS, place)) return SHEET_BACKGROUND;
    int layer = int(place.z);
    vec2 range = window_corners[layer].z + vec2(0.0, window_sizes[layer].z);
    return grey(linear_depth(textureLod(depth_map, place, 0.0).r, range));
}

#ifdef HAS_MOMENTS
// A filter whose moments do not lie between 0 and 1 says how to show them.
#ifndef MOMENTS_AS_COLOR
#define MOMENTS_AS_COLOR(stored) stored.rgb
#endif

vec4 view_moments(Surface surface) {
    vec3 place;
    if (!find_on_sheet(LAYERS * slices, place)) return SHEET_BACKGROUND;
    vec4 stored = stored_moments(place);
    return vec4(linear_from_srgb(clamp(MOMENTS_AS_COLOR(stored), 0.0, 1.0)), 1.0);
}
#endif

uniform vec3 layer_colors[8];

vec3 layer_color(int layer) {
    return linear_from_srgb(layer_colors[min(layer, 7)]);
}

vec4 view_cascades(Surface surface) {
    if (surface.is_sky) return vec4(0.0);
    Choice choice = choose_layer(surface);
    vec3 tint = mix(layer_color(choice.layer), layer_color(choice.layer + 1), choice.next_share);
    return vec4(tint * mix(0.3, 1.0, visibility(surface)), 1.0) * 0.6;
}

// A chequerboard of texels. Where they are too small to see, its squares are 4, 16 or 64 texels wide and fainter.
vec4 view_texels(Surface surface) {
    if (surface.is_sky || dot(surface.normal, toward_light(surface.position)) <= 0.0) return vec4(0.0);
    Receiver receiver = make_receiver(surface, choose_layer(surface).layer);
    if (receiver.position != clamp(receiver.position, 0.0, resolution)) return vec4(0.0);

    float pixels = min(receiver.texel_size.x, receiver.texel_size.y) / receiver.pixel_size;
    float level = max(ceil(log2(2.0 / pixels) / 2.0), 0.0);
    ivec2 square = ivec2(receiver.position / exp2(2.0 * level));
    vec3 light_square = level == 0.0 ? layer_color(receiver.layer) : vec3(0.6);
    vec3 color = ((square.x + square.y) & 1) == 0 ? vec3(0.0) : light_square;
    return vec4(color, 1.0) * (level == 0.0 ? 0.45 : 0.2);
}
