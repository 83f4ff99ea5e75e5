//! like vssm
#include "shadow_map/bounds.glsl"
#include "shadow_map/penumbra.glsl"
#include "shadow_map/table.glsl"

uniform int cells;
uniform float min_variance;

vec4 encode(float depth, int slice) {
    return vec4(depth, depth * depth, 0.0, 0.0);
}

// What a square kernel holds: the share that is lit, and the mean depth of the rest.
struct Cover {
    float lit;
    float blocker_depth;
};

vec2 next_cell(vec2 cell) {
    return cell.x + 1.0 < cells ? vec2(cell.x + 1.0, cell.y) : vec2(0.0, cell.y + 1.0);
}

Cover cover_of(Receiver receiver, vec2 radius) {
    radius = clamp(radius, 1.0, cells * TABLE_WIDEST / 2.0 - 1.0);
    vec2 start = receiver.position - radius;
    vec2 cell_size = 2.0 * radius / cells;
    vec3 sums = vec3(0.0);  // Of area, of blocked area, and of that times the blockers' depth.
    for (vec2 cell = vec2(0.0); cell.y < cells; cell = next_cell(cell)) {
        // The table is read between texels, so a cell's edges are rounded to those.
        vec2 low = clamp(round(start + cell * cell_size), 0.0, resolution);
        vec2 high = clamp(round(start + (cell + 1.0) * cell_size), 0.0, resolution);
        vec2 covered = max(min(high, receiver.position + radius) - max(low, start), 0.0);

        vec2 moments = table_mean(low, high, receiver.layer);
        float depth = linear_depth(receiver_depth(receiver, (low + high) / 2.0), receiver.range);
        float lit = chebyshev(moments, depth, min_variance);

        // mean = lit * depth + (1 - lit) * blocker, if all that is lit lies at the receiver's depth.
        sums += covered.x * covered.y * vec3(1.0, 1.0 - lit, lit < 1.0 ? moments.x - lit * depth : 0.0);
    }
    return Cover(1.0 - sums[1] / max(sums[0], 1e-6), sums[2] / max(sums[1], 1e-6));
}

float filter_visibility(Receiver receiver) {
    const float SQUARE_FOR_DISC = 0.886;  // Half the side of a square with the area of the unit disc.
    Cover search = cover_of(receiver, penumbra_radius(receiver, nearest_blocker(receiver)));
    publish("Search: {:.3f} lit, with blockers at depth {:.5f}", vec2(search.lit, search.blocker_depth));
    if (search.lit > 0.999) return 1.0;

    vec2 radius = filter_radius_for(receiver, distance_at(receiver, search.blocker_depth));
    return reduce_bleeding(cover_of(receiver, SQUARE_FOR_DISC * radius).lit);
}
