// The geometry of a soft shadow, for filters that follow the light's size.
#include "common/surface.glsl"
#include "shadow_map/receiver.glsl"

// What the filter found, for its views. Both stay zero where nothing blocks the light.
float blocker_gap = 0.0;  // As a share of the map's depth.
float penumbra_width = 0.0;  // In texels.

float distance_at(Receiver receiver, float linear) {
    return mix(receiver.range.x, receiver.range.y, linear);
}

// The radius in the map, in texels, of the part of the light that a blocker at this distance can hide. It is also the
// half-width of that blocker's penumbra.
vec2 penumbra_radius(Receiver receiver, float blocker_distance) {
    float gap = max(receiver.distance - blocker_distance, 0.0);
#ifdef PERSPECTIVE
    return light_radius * gap / blocker_distance / receiver.texel_size;
#else
    return light_radius * gap / receiver.texel_size;
#endif
}

// Where blockers must be looked for. One that all but touches a lamp could be anywhere in the map, so the search
// stops three quarters of the way to it.
float nearest_blocker(Receiver receiver) {
#ifdef PERSPECTIVE
    return max(receiver.range.x, receiver.distance / 4.0);
#else
    return receiver.range.x;
#endif
}

// The radius to filter over, given the blockers' mean distance.
vec2 filter_radius_for(Receiver receiver, float blocker_distance) {
    vec2 radius = penumbra_radius(receiver, max(blocker_distance, nearest_blocker(receiver)));
    blocker_gap = max(receiver.distance - blocker_distance, 1e-9) / (receiver.range.y - receiver.range.x);
    filter_radius = min(radius.x, radius.y);
    penumbra_width = max(2.0 * filter_radius, 1.0);
    publish("Mean blocker: {:.3g} units nearer the light", receiver.distance - blocker_distance);
    publish("Penumbra: {:.3g} texels wide", penumbra_width);
    return radius;
}

vec4 view_blockers(Surface surface) {
    return blocker_gap > 0.0 ? ramp(sqrt(2.0 * blocker_gap)) : vec4(0.0, 0.0, 0.0, 0.75);
}

vec4 view_penumbra(Surface surface) {
    return penumbra_width > 0.0 ? ramp(log2(penumbra_width) / 7.0) : vec4(0.0, 0.0, 0.0, 0.75);
}
