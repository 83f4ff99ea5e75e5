// The start of any pass that runs once for each of the camera's pixels.
#include "common/surface.glsl"
#define WITH_RAY
#include "common/fullscreen.glsl"

#ifdef FRAGMENT_SHADER
noperspective in vec3 pixel_ray;

// For a pass whose depth test leaves out the sky.
Surface this_surface() {
    return read_surface_at_uv(pixel_uv, pixel_ray);
}

Surface this_surface_or_sky() {
    if (!is_sky(pixel_uv)) return this_surface();
    return Surface(eye, 0.0, vec3(0.0, 1.0, 0.0), vec3(0.0, 1.0, 0.0), 0.0, vec3(0.0), false, false, true);
}
#endif
