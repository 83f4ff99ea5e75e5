// The ray-traced truth. While the tracer catches up it may be small, or seen from where the camera just was.
#include "common/surface.glsl"

uniform sampler2D truth_texture;
uniform mat4 truth_clip_from_world;
uniform bool truth_is_aligned;  // It has this picture's very pixels.

struct Truth {
    float visibility;
    float depth;  // Of the receiver that the tracer's own camera ray met; zero if there was none.
};

Truth read_truth(Surface surface) {
    vec4 clip = truth_clip_from_world * vec4(surface.position, 1.0);
    vec2 size = vec2(textureSize(truth_texture, 0));
    vec2 pixel = truth_is_aligned ? gl_FragCoord.xy : (clip.xy / clip.w * 0.5 + 0.5) * size;
    vec2 texel = texelFetch(truth_texture, ivec2(clamp(pixel, vec2(0.0), size - 1.0)), 0).rg;
    return Truth(texel.r, texel.g);
}
