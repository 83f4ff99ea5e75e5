#include "common/pixel_pass.glsl"

#ifdef FRAGMENT_SHADER
layout(location = 0) out vec4 color;

const vec3 ZENITH = vec3(0.09, 0.27, 0.70);
const vec3 HORIZON = vec3(0.66, 0.76, 0.86);
const vec3 BELOW = vec3(0.13, 0.27, 0.45);

void main() {
    float height = normalize(pixel_ray).y;
    float haze = 1.0 - abs(height);
    haze *= haze * haze;
    color = vec4(mix(height > 0.0 ? ZENITH : BELOW, HORIZON, haze * haze), 1.0);
}
#endif
