// What every shadow map tells the inspector about a pixel.

float stored_distance(Receiver receiver, vec2 place) {
    return mix(receiver.range.x, receiver.range.y, linear_depth(stored_depth(receiver, place), receiver.range));
}

// A length in scene units, as texels, as itself, and as a step in the map's depth.
vec3 in_three_units(Receiver receiver, float units) {
    return units * vec3(1.0 / max(receiver.texel_size.x, receiver.texel_size.y), 1.0, receiver.depth_per_unit);
}

void account_for_lookup(Receiver receiver, bool is_covered) {
#if defined(AS_CUBE)
    publish("Cube face: {:.0f}", float(receiver.layer));
#elif defined(AS_CASCADES)
    publish("Cascade: {:.0f}", float(receiver.layer));
#endif
    if (!is_covered) {
        publish("Texel: none, for no caster is in this direction", 0.0);
        return;
    }
    publish("Texel: {:.2f}, {:.2f}", receiver.position);
    float stored = stored_depth(receiver, receiver.position);
    publish("Stored depth: {:.7f}", stored);
    publish("Receiver depth: {:.7f}, after bias", receiver.depth);
    float behind = receiver.distance - stored_distance(receiver, receiver.position);
    publish("Receiver behind by: {:.3g} texels, {:.3g} units", in_three_units(receiver, behind));
#ifdef BIAS_AT_RECEIVER
    publish("Constant bias: {:.3g} texels, {:.3g} units, {:.2g} of depth", in_three_units(receiver, bias_terms[0]));
    publish("Slope bias: {:.3g} texels, {:.3g} units, {:.2g} of depth", in_three_units(receiver, bias_terms[1]));
    publish("Normal offset: {:.3g} texels, {:.3g} units, {:.2g} of depth", in_three_units(receiver, bias_terms[2]));
#else
    publish("Bias: already in the stored depth", 0.0);
#endif
#ifdef PLANE_BIAS
    vec3 per_texel = in_three_units(receiver, length(receiver.slope) / receiver.depth_per_unit);
    publish("Plane, per texel: {:.3g} texels, {:.3g} units, {:.2g} of depth", per_texel);
#endif
}

// The texels round the receiver: each square's corner, its side, and whether it lets light through.
void draw_texels(Receiver receiver) {
    const int reach = 7;
    float side = ceil((filter_radius * max(receiver.stretch.x, receiver.stretch.y) + 1.5) / reach);
    for (int i = 0; i < (2 * reach + 1) * (2 * reach + 1); ++i) {
        vec2 corner = floor(receiver.position) + side * vec2(ivec2(i % (2 * reach + 1), i / (2 * reach + 1)) - reach);
        float lit = step(receiver_depth(receiver, corner + 0.5), stored_depth(receiver, corner));
        publish("@texel", vec4(corner, side, lit));
    }
    publish("@receiver", receiver.position);
}

// A cut through the scene along the light's ray, up the surface's steepest slope. Points are given as a distance
// across the rays and a distance along them, both from the surface.
void draw_section(Surface surface, Receiver receiver) {
    vec3 toward = toward_light(surface.position);
    vec3 tilt = surface.normal - toward * dot(surface.normal, toward);
    vec3 across = normalize(length(tilt) > 0.01 ? tilt : cross(toward, axes_of(receiver.layer)[1]));
    float texel = 1.0 / length((across * axes_of(receiver.layer)).xy / receiver.texel_size);
    float half_width = texel * max(2.5, 1.3 * filter_radius + 1.0);
    publish("@across", vec4(across, half_width));
    publish("@biased", vec2(dot(applied_bias, across), -dot(applied_bias, toward)));

    vec3 axis = axes_of(receiver.layer)[2];
    const float samples = 240.0;
    for (float i = 0.0; i <= samples; ++i) {
        float offset = half_width * (2.0 * i / samples - 1.0);
        Surface beside = surface;
        beside.position += across * offset;
        beside.normal = vec3(0.0);  // With no normal, bias moves it only along its own ray.
        vec2 place = make_receiver(beside, receiver.layer).position;
        float beyond = stored_distance(receiver, place) - dot(beside.position - light_position, axis);
        publish("@stored", vec2(offset, beyond / -dot(toward_light(beside.position), axis)));
    }
}
