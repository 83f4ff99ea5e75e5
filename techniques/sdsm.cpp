// Sample distribution shadow maps: cascades that are fitted to the surfaces which the camera really sees, as found in
// this frame's depth buffer (shadow_map/depth_tiles.cpp). No texel is spent on empty air or on what is hidden.
//
// The fit changes with every move of the camera, so it cannot be stabilised; it relies on texels too small to notice.
#include "techniques/registry.hpp"

namespace shadowlab::sdsm {

Technique technique() {
    Technique technique = pcf::technique();
    technique.title = "Sample distribution maps";
    technique.summary = "PCF with cascades that are fitted tightly to the surfaces in this frame's depth buffer.";
    technique.paper = "Lauritzen, Salvi and Lefohn, Sample Distribution Shadow Maps, 2011";
    technique.rank = 16;
    technique.preset("layout", "sdsm");
    return technique;
}

}  // namespace shadowlab::sdsm
