// One triangle that covers the target, at the depth of the camera's far plane.
#ifdef VERTEX_SHADER
#ifdef WITH_RAY
out vec3 pixel_ray;
#endif

void main() {
#ifdef PASS_ON_UNIFORMS
    PASS_ON_UNIFORMS
#endif
    vec2 ndc = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(ndc, 0.0, 1.0);
#ifdef WITH_RAY
    pixel_ray = ray_from_ndc * vec3(ndc, 1.0);
#endif
}
#endif
