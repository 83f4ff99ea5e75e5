#include "common/technique.glsl"

float visibility(Surface surface) {
    return 1.0;
}
