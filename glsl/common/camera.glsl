uniform vec3 eye;
uniform mat4 clip_from_eye;  // Reversed depth: 1 at the near plane, 0 at the far one.
uniform mat3 ray_from_ndc;
uniform vec2 depth_buffer_terms;
uniform float pixel_angle;   // The width of a pixel at depth 1.

// Volumes are tested against depth that another program drew, so both must round alike.
#ifdef VERTEX_SHADER
invariant gl_Position;
#endif

// From a value of the depth buffer, which goes as one over depth, less an offset that makes it 0 at the far plane.
float depth_from_buffer(float stored) {
    return depth_buffer_terms[0] / (stored + depth_buffer_terms[1]);
}

// Takes a point (w = 1) or a direction (w = 0). Subtracting the eye first keeps the precision of what is close to it.
vec4 to_clip(vec4 world) {
    return clip_from_eye * vec4(world.xyz - eye * world.w, world.w);
}
