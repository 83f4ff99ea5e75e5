// The alpha test. It reads the top level only, so that camera, light and rays all cut at the same place.
#ifdef CUTOUT_MAP
uniform sampler2D cutout_map;
uniform vec4 cutout_map_transform;

bool is_cut_away(vec2 uv) {
    return textureLod(cutout_map, uv * cutout_map_transform.xy + cutout_map_transform.zw, 0.0).r < 0.5;
}
#endif
