// Reading a map that was blurred beforehand.
#include "shadow_map/receiver.glsl"

uniform sampler2DArray moment_map;
uniform int slices;  // Layers for each of the light's views.

// The mean of what `encode` made of the depths around the receiver. A full-screen pass has no useful derivatives, so
// the mip level comes from the sizes of a pixel and a texel.
vec4 read_moments(Receiver receiver, int slice) {
    float level = log2(receiver.pixel_size / max(receiver.texel_size.x, receiver.texel_size.y));
    vec4 moments = textureLod(moment_map, vec3(receiver.position / resolution, receiver.layer * slices + slice), level);
    publish("Moments: {:.6g}, {:.6g}, {:.6g}, {:.6g}", moments);
    return moments;
}

vec4 stored_moments(vec3 place) {
    return textureLod(moment_map, place, 0.0);
}
