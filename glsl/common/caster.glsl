// The start of any shader that draws casters. Its vertex stage calls `pass_on_cutout`, and its fragment stage
// `apply_cutout`; for an opaque caster both are empty, and only positions are read.
#include "common/cutout.glsl"

#ifdef VERTEX_SHADER
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
#ifdef CUTOUT_MAP
layout(location = 2) in vec2 vertex_uv;
out vec2 uv;
#endif

void pass_on_cutout() {
#ifdef CUTOUT_MAP
    uv = vertex_uv;
#endif
}
#endif

#ifdef FRAGMENT_SHADER
#ifdef CUTOUT_MAP
in vec2 uv;
#endif

void apply_cutout() {
#ifdef CUTOUT_MAP
    if (is_cut_away(uv)) discard;
#endif
}
#endif
