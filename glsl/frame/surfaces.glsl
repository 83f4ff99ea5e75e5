// Draws the scene from the camera, keeping for each pixel what lighting and shadows will need.
#include "common/color.glsl"
#include "common/cutout.glsl"
#include "common/surface.glsl"

#ifdef VERTEX_SHADER
#define VARYING out
#else
#define VARYING in
#endif
VARYING vec3 from_eye;
VARYING vec4 normal_and_bend;
#ifdef COLOR_MAP
VARYING vec2 uv;
#endif
#ifdef VERTEX_COLORS
VARYING vec3 color;
#endif

#ifdef VERTEX_SHADER
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertex_normal_and_bend;
layout(location = 3) in vec3 vertex_color;
uniform vec4 color_map_transform;

void main() {
    gl_Position = to_clip(vec4(position, 1.0));
    from_eye = position - eye;
    normal_and_bend = vertex_normal_and_bend;
    pass_on_cutout();
#ifdef COLOR_MAP
    uv = vertex_uv * color_map_transform.xy + color_map_transform.zw;
#endif
#ifdef VERTEX_COLORS
    color = linear_from_srgb(vertex_color);
#endif
}
#endif

#ifdef FRAGMENT_SHADER
uniform vec4 part_paint;
uniform int place_in_palette;
uniform sampler2D color_map;

layout(location = 0) out uvec4 features;

vec4 paint() {
    vec4 product = part_paint;
#ifdef COLOR_MAP
    product.rgb *= texture(color_map, uv).rgb;
#endif
#ifdef VERTEX_COLORS
    product.rgb *= color;
#endif
    return product;
}

void main() {
    // Here, unlike in a full-screen pass, derivatives stay within one triangle. Scaling them keeps any unit in range.
    vec3 normal = cross(dFdx(from_eye) * gl_FragCoord.w, dFdy(from_eye) * gl_FragCoord.w);
    float agreement = dot(normal_and_bend.xyz, normal);
    vec3 shading_normal = normalize(agreement == 0.0 ? normal : normal_and_bend.xyz) * (agreement < 0.0 ? -1.0 : 1.0);
    uvec2 normals = pack_normals(normal, shading_normal, normal_and_bend.w);
    features = pack_surface(normals, paint(), place_in_palette, 1.0 / gl_FragCoord.w);
    apply_cutout();
}
#endif
