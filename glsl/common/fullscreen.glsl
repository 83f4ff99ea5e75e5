// One triangle that covers the target, at the depth of the camera's far plane.
#ifdef VERTEX_SHADER
noperspective out vec2 pixel_uv;  // From 0 to 1. A software driver reads by it much sooner than by gl_FragCoord.
#ifdef WITH_RAY
noperspective out vec3 pixel_ray;
#endif

void main() {
#ifdef PASS_ON_UNIFORMS
    PASS_ON_UNIFORMS
#endif
    vec2 ndc = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(ndc, 0.0, 1.0);
    pixel_uv = ndc * 0.5 + 0.5;
#ifdef WITH_RAY
    pixel_ray = ray_from_ndc * vec3(ndc, 1.0);
#endif
}
#else
noperspective in vec2 pixel_uv;
#endif
