// The start of any shader that draws casters. It must call the two functions of cutout.glsl.
#include "common/cutout.glsl"

#ifdef VERTEX_SHADER
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
#endif
