#include "common/fullscreen.glsl"

#ifdef FRAGMENT_SHADER
uniform sampler2D source;
uniform vec4 part;  // Its corner and size, as shares of the source.
layout(location = 0) out vec4 color;

void main() {
    color = textureLod(source, part.xy + part.zw * pixel_uv, 0.0);
}
#endif
