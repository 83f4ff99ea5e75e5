// Cascaded shadow maps: the view is cut into slices by depth, and each has a map of its own, so that texels are small
// near the eye and large far away. The work is all in shadow_map/cascades.cpp, and any filter can use it.
//
// A seam shows where one cascade gives way to the next, and edges crawl as the maps follow the camera. Blending hides
// the one, and stabilising stops the other.
#include "techniques/registry.hpp"

namespace shadowlab::csm {

Technique technique() {
    Technique technique = pcf::technique();
    technique.title = "Cascaded shadow maps";
    technique.summary = "PCF with a map for each slice of the view, so that near shadows get the most texels.";
    technique.paper = "Zhang, Sun, Xu and Lun, Parallel-Split Shadow Maps for Large-scale Virtual Environments, 2006";
    technique.rank = 15;
    technique.preset("layout", "cascades");
    return technique;
}

}  // namespace shadowlab::csm
