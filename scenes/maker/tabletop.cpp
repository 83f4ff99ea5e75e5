// A few simple toys on a small table, for the techniques that need no depth map: a volume is easy to follow when its
// caster is. They are two meshes, so that the toys can be lifted or sunk.
#include "scenes.hpp"

namespace shadowlab::maker {

Model table() {
    Model model;
    model.use({"top", 0xE6DCC8});
    model.box({-4.5, -0.25, -3.2}, {4.5, 0, 3.2});
    model.use(oak);
    for (const glm::dvec2 corner : {glm::dvec2(-4, -2.7), {4, -2.7}, {-4, 2.7}, {4, 2.7}})
        model.block({0.4, 3, 0.4}, {{corner.x, -3.25, corner.y}});
    return model;
}

Model toys() {
    Model model;
    model.use(coral);
    model.ring(0.75, 0.42, {{-2.3, 0.96, -1.2}, 10, 90});
    model.use(gold);
    model.cone(0.55, 1.9, {{2.3, 0, -1.0}});
    model.use(glaze);
    for (const double x : {-0.65, 0.65}) model.block({0.4, 1.3, 0.5}, {{x, 0, -1.3}});
    model.use(teal);
    model.prism({{-1, 1.3}, {1, 1.3}, {0, 2}}, 0.6, {{0, 0, -1.3}});
    model.use(marble);
    model.sphere({0.9, 0.42, 0.5}, 0.42, 24);
    return model;
}

}  // namespace shadowlab::maker
