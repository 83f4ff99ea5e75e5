// Finds the layer that covers a surface, and the surface's place in it.
#include "common/surface.glsl"
#include "shadow_map/receiver.glsl"
#include BIAS

// What each layer covers: x and y are scene units for a sun and tangents in perspective, and z is distance.
uniform vec3 window_corners[LAYERS];
uniform vec3 window_sizes[LAYERS];
uniform vec2 cascade_ranges[LAYERS];
uniform vec4 camera_depth;  // Gives the depth of a point from the camera that the cascades were fitted to.
uniform mat3 light_axes;  // Right, up and forward.
uniform vec3 layer_axes[3 * LAYERS];
uniform float depth_rounding;  // The rasteriser works out the same depth by other steps, and rounds it differently.
uniform float blend;
uniform float kernel_span;

mat3 axes_of(int layer) {
#if defined(AS_CUBE)
    // As `frame_along` makes them in C++; working them out is quicker than looking them up.
    vec3 forward = vec3(equal(ivec3(layer >> 1), ivec3(0, 1, 2))) * ((layer & 1) == 0 ? 1.0 : -1.0);
    vec3 right = vec3(abs(forward.y) - forward.z, 0.0, forward.x);
    return mat3(right, cross(right, forward), forward);
#elif defined(LAGGING)
    return mat3(layer_axes[3 * layer], layer_axes[3 * layer + 1], layer_axes[3 * layer + 2]);
#else
    return light_axes;
#endif
}

// A layer, and how much of the next one is blended in.
struct Choice {
    int layer;
    float next_share;
};

#if defined(AS_CUBE)
Choice choose_layer(Surface surface) {
    vec3 outward = surface.position - light_position;
    vec3 size = abs(outward);
    if (size.x >= max(size.y, size.z)) return Choice(outward.x < 0.0 ? 1 : 0, 0.0);
    return Choice(size.y >= size.z ? (outward.y < 0.0 ? 3 : 2) : (outward.z < 0.0 ? 5 : 4), 0.0);
}
#elif defined(AS_CASCADES)
// How far inside a cascade a surface lies, as a share of the cascade: negative outside.
float room_in(int layer, Surface surface) {
#ifdef SELECT_BOUNDS
    vec3 place = (surface.position * axes_of(layer) - window_corners[layer]) / window_sizes[layer];
    vec2 room = min(place.xy, 1.0 - place.xy) - (kernel_span + 1.0) / resolution;
    return place.z < 1.0 ? 2.0 * min(room.x, room.y) : -1.0;
#else
    float depth = dot(camera_depth, vec4(surface.position, 1.0));
    return (cascade_ranges[layer].y - depth) / (cascade_ranges[layer].y - cascade_ranges[layer].x);
#endif
}

Choice choose_layer(Surface surface) {
    Choice choice = Choice(LAYERS - 1, 0.0);
    float band = max(blend, 1e-9);
    for (int layer = LAYERS - 2; layer >= 0; --layer) {
        float room = room_in(layer, surface);
#ifdef SELECT_BOUNDS
        if (choice.layer != layer + 1) room = sign(room);  // No fading into a map that misses this spot.
#endif
        if (room > 0.0) choice = Choice(layer, max(1.0 - room / band, 0.0));
    }
    return choice;
}
#else
Choice choose_layer(Surface surface) {
    return Choice(0, 0.0);
}
#endif

// A receiver that knows how large the texels are where it lies, and as yet nothing else.
Receiver size_receiver(Surface surface, int layer) {
    vec3 size = window_sizes[layer];
    Receiver receiver;
    receiver.layer = layer;
    receiver.range = window_corners[layer].z + vec2(0.0, size.z);
    receiver.pixel_size = surface.depth * pixel_angle;
    receiver.texel_size = size.xy / resolution;
#ifdef PERSPECTIVE
    receiver.texel_size *= dot(surface.position - light_position, axes_of(layer)[2]);
#endif
    receiver.stretch = vec2(1.0);
#if defined(AS_CASCADES) && !defined(HAS_MOMENTS)
    if (kernel_span > 2.0) receiver.stretch = min(floor(max(size.x, size.y) / size.xy + 0.4), 4.0);
#endif
    return receiver;
}

// Gives it its place, depth and slope in the map, from a position and a normal in the light's own axes.
void project_receiver(inout Receiver receiver, vec3 in_view, vec3 normal) {
    vec3 corner = window_corners[receiver.layer];
    vec3 size = window_sizes[receiver.layer];
    receiver.distance = in_view.z;
    receiver.depth = (in_view.z - corner.z) * (1.0 / size.z);
    receiver.depth_per_unit = 1.0 / size.z;
    float facing = -normal.z;
    float float_steps = dot(abs(in_view), vec3(3e-7));  // Far from the light or the origin, positions are coarse too.
#ifdef PERSPECTIVE
    in_view.xy = in_view.z > 0.0 ? in_view.xy / in_view.z : vec2(-1e6);
    receiver.depth_per_unit *= receiver.range.x / in_view.z * (receiver.range.y / in_view.z);
    receiver.depth = 1.0 - (receiver.range.y - in_view.z) / in_view.z * (corner.z / size.z);
    facing -= dot(normal.xy, in_view.xy);
#endif
    receiver.depth -= max(depth_rounding, float_steps * receiver.depth_per_unit);
    receiver.position = (in_view.xy - corner.xy) * (resolution / size.xy);
    receiver.slope = vec2(0.0);
#ifdef PLANE_BIAS
    receiver.slope = normal.xy * receiver.texel_size * (receiver.depth_per_unit / max(facing, 0.02));
#endif
}

vec3 applied_bias = vec3(0.0);

Receiver make_receiver(Surface surface, int layer) {
    Receiver receiver = size_receiver(surface, layer);
    mat3 axes = axes_of(layer);
#if defined(BIAS_AT_RECEIVER) && defined(PLANE_BIAS)
    applied_bias = bias_offset(surface.position, surface.normal, axes, receiver.texel_size);
#elif defined(BIAS_AT_RECEIVER)
    applied_bias = bias_offset(surface.position, surface.normal, axes, receiver.texel_size * receiver.stretch);
#endif
    vec3 position = surface.position;
#ifdef PERSPECTIVE
    position -= light_position;
#endif
    project_receiver(receiver, (position + applied_bias) * axes, surface.normal * axes);
    return receiver;
}
