// What a technique's shader can count on. It must define
//
//     float visibility(Surface surface);  // The share of the light that reaches it, from 0 to 1.
//
// There, `pixel_uv` is the pixel's place in any texture of the picture's size.
#include "common/color.glsl"
#include "common/light.glsl"
#include "common/probe.glsl"
#include "common/surface.glsl"

// Set it in `visibility` to how far, across the light's rays and in scene units, the technique blurs or shifts a
// shadow's edge. Error further than this from a true edge is scored as acne or leak.
float footprint = 0.0;
