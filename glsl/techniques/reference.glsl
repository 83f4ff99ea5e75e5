#include "common/technique.glsl"
#include "common/truth.glsl"

float visibility(Surface surface) {
    return read_truth(surface).visibility;
}
