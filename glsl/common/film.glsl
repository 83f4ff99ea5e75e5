// The whole answer of a technique that draws its shadow on a film: whatever was drawn on is in shadow.
uniform sampler2D film;

vec4 darkening(Surface surface) {
    return textureLod(film, pixel_uv, 0.0);
}

float visibility(Surface surface) {
    publish("Opacity drawn here: {:.2f}", darkening(surface).a);
    return darkening(surface).a > 0.0 ? 0.0 : 1.0;
}
