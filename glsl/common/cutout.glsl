// The alpha test. A vertex stage calls `pass_on_cutout`, and its fragment stage `apply_cutout`; for an opaque part both
// are empty. It reads the top level only, so that camera, light and rays all cut at the same place.
#ifdef VERTEX_SHADER
layout(location = 2) in vec2 vertex_uv;
#endif

#ifndef CUTOUT_MAP
void pass_on_cutout() {}
void apply_cutout() {}

#elif defined(VERTEX_SHADER)
uniform vec4 cutout_map_transform;
out vec2 cutout_uv;

void pass_on_cutout() {
    cutout_uv = vertex_uv * cutout_map_transform.xy + cutout_map_transform.zw;
}

#else
uniform sampler2D cutout_map;
in vec2 cutout_uv;

void apply_cutout() {
    if (textureLod(cutout_map, cutout_uv, 0.0).r < 0.5) discard;
}
#endif
