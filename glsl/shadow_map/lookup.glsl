// Joins the two halves of a shadow map: the layout finds the receiver, and the FILTER says how lit it is.
#include "shadow_map/layout.glsl"
#include FILTER
#ifdef PROBING
#include "shadow_map/account.glsl"
#endif

float look_up(Surface surface, int layer) {
    Receiver receiver = make_receiver(surface, layer);
    filter_radius = (kernel_span - 1.0) / 2.0;

    // A window leaves out only what nothing can shadow.
    bool is_covered = receiver.position == clamp(receiver.position, 0.0, resolution);
#ifdef PROBING
    account_for_lookup(receiver, is_covered);
#endif
    float lit = is_covered ? filter_visibility(receiver) : 1.0;
#ifdef PROBING
    if (is_covered && footprint == 0.0) {  // Of two cascades that are blended, only the first is drawn.
        draw_texels(receiver);
        draw_section(surface, receiver);
    }
#endif
    footprint = max(footprint, (1.0 + filter_radius) * max(receiver.texel_size.x, receiver.texel_size.y));
    return lit;
}

float visibility(Surface surface) {
    // A surface that faces away is its own blocker, however thin it is.
    if (dot(surface.normal, toward_light(surface.position)) <= 0.0) {
        publish("Map: not read, for the surface faces away", 0.0);
        return 0.0;
    }

    Choice choice = choose_layer(surface);
#ifdef AS_CASCADES
    // As a loop, the second cascade costs nothing outside the band, even on a driver that runs both sides of an `if`.
    float lit = 0.0;
    vec2 shares = vec2(1.0 - choice.next_share, choice.next_share);
    do {
        if (choice.next_share > 0.0) { publish("Share of the blend: {:.2f}", shares.x); }
        lit += shares.x * look_up(surface, choice.layer++);
        shares = vec2(shares.y, 0.0);
    } while (shares.x > 0.0);
    return lit;
#else
    return look_up(surface, choice.layer);
#endif
}

#ifdef OVERLAY
#include "shadow_map/views.glsl"
#endif
