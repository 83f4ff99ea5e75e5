// Lays the colour from one of a technique's functions, a view or its `darkening`, over the shaded picture.
#include "common/pixel_pass.glsl"

#ifdef FRAGMENT_SHADER
#include "common/technique.glsl"
#include TECHNIQUE

layout(location = 0) out vec4 color;

void main() {
    Surface surface = this_surface_or_sky();
    if (!surface.is_sky) visibility(surface);
    color = OVERLAY(surface);
}
#endif
