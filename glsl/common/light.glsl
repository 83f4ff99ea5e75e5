// The light that a technique answers for. One of LIGHT_SUN, LIGHT_SPOT and LIGHT_POINT is defined.
uniform vec3 light_position;
uniform vec3 light_direction;  // The way the light travels.
uniform float light_radius;    // For a sun, the tangent of its angular radius.
uniform float light_cone_cosine;

vec3 toward_light(vec3 position) {
#ifdef LIGHT_SUN
    return -light_direction;
#else
    return normalize(light_position - position);
#endif
}
