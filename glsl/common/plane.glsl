#include "common/surface.glsl"

uniform vec4 plane_equation;
uniform float plane_thickness;
uniform float plane_slack;  // For each unit of depth.

float height_above_plane(vec3 position) {
    return dot(plane_equation, vec4(position, 1.0));
}

bool lies_in_plane(Surface surface) {
    bool is_parallel = abs(dot(surface.normal, plane_equation.xyz)) > 0.999;
    float tolerance = plane_thickness + plane_slack * surface.depth;
    return !surface.is_sky && is_parallel && abs(height_above_plane(surface.position)) < tolerance;
}
