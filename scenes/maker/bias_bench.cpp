// A bench for tuning bias, in metres. Ramps and spheres meet the light at every angle, which brings out acne. Thin
// walls, pins and resting boxes touch the floor, which brings out gaps; one box really does float, for comparison.
#include <cmath>

#include "scenes.hpp"

namespace shadowlab::maker {
namespace {

void ramps(Model& model) {
    model.use({"sand", 0xF0C987});
    for (int i = 0; i < 4; ++i) {
        const double angle = glm::radians(15.0 + 18 * i);
        const glm::dvec2 top = 2.0 * glm::dvec2(std::cos(angle), std::sin(angle));
        model.prism({{0, 0}, {top.x, 0}, top}, 1.5, {{-4.6 + 2.0 * i, 0, -2.2}, 90});
    }
}

void thin_things(Model& model) {
    model.use(coral);
    model.block({2.0, 1.3, 0.03}, {{-3.6, 0, 0.7}, 12});
    model.use(teal);
    model.block({0.03, 0.9, 1.6}, {{4.7, 0, 2.4}, -20});
    model.use({"paper", 0xF6EFDD});
    model.card({1.3, 1.1}, {{3.6, 0, -1.9}, -8});
    model.use(iron);
    for (int i = 0; i < 7; ++i) {
        const glm::dvec3 foot(-1.5 + 0.5 * i, 0, 3.0);
        model.rod(foot, foot + glm::dvec3(0, 0.75, 0), 0.035);
        model.sphere(foot + glm::dvec3(0, 0.8, 0), 0.09, 16);
    }
}

void solids(Model& model) {
    model.use(glaze);
    model.block({0.9, 0.9, 0.9}, {{-1.0, 0, 0.5}, 20});
    model.use(gold);
    model.block({0.9, 0.9, 0.9}, {{0.9, 0.45, 0.5}, 20});
    model.use(marble);
    model.sphere({3.0, 0.85, 0.5}, 0.85, 64);
    model.use(coral);
    model.sphere({2.9, 0.35, 2.7}, 0.35, 40);
    model.use(teal);
    model.cylinder(0.35, 0.3, {{-3.0, 0, 3.0}});
    model.cone(0.45, 1.2, {{-4.6, 0, 2.9}});
}

}  // namespace

Model bias_bench() {
    Model model;
    model.use({"bench", 0xD8D4CB});
    model.box({-8, -0.5, -5.5}, {8, 0, 7.5});
    ramps(model);
    thin_things(model);
    solids(model);
    return model;
}

}  // namespace shadowlab::maker
