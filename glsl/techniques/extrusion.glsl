#include "common/technique.glsl"

#ifndef TECHNIQUE
// Step 1: draw the stretched mesh.
#ifdef VERTEX_SHADER
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;  // In the scene's space: turned with its object, but never moved with it.
uniform float push;

void main() {
    vec3 away = -toward_light(position);
    bool faces_away = dot(normal, away) > 0.0;
    gl_Position = to_clip(vec4(faces_away ? position + away * push : position, 1.0));
}
#endif

#ifdef FRAGMENT_SHADER
uniform vec4 paint;
layout(location = 0) out vec4 color;

void main() {
    color = paint;
}
#endif

#else
// Step 2: lay that over the picture.
#include "common/film.glsl"

uniform sampler2D sketch;

vec4 view_mesh(Surface surface) {
    return textureLod(sketch, pixel_uv, 0.0);
}
#endif
