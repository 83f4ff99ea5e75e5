// Plates at many heights, in metres. The sun lays the shadows of the high rings inside that of the low table, where
// nothing should show of them: any outline there is light bleeding. The row of discs shows a penumbra growing.
#include "scenes.hpp"

namespace shadowlab::maker {
namespace {

constexpr glm::dvec3 sunward(0, 1, -0.9);  // As in plates.toml.

void stack(Model& model) {
    const glm::dvec3 centre(0, 1.5, -1.2);
    model.use(teal);
    model.block({8, 0.1, 3.2}, {centre});
    model.use(iron);
    for (const glm::dvec3 corner : {glm::dvec3(-3.8, 0, -1.4), {3.8, 0, -1.4}, {-3.8, 0, 1.4}, {3.8, 0, 1.4}})
        model.rod(centre + corner, (centre + corner) * glm::dvec3(1, 0, 1), 0.05);

    for (int i = 0; i < 4; ++i) {
        const glm::dvec3 middle = centre + sunward * 4.2 + glm::dvec3(-2.85 + 1.9 * i, 0, 0.35);
        model.use(iron);
        model.rod(middle * glm::dvec3(1, 0, 1), middle, 0.05);
        model.rod(middle - glm::dvec3(0.6, 0, 0), middle + glm::dvec3(0.6, 0, 0), 0.04);
        model.use(i % 2 == 0 ? coral : gold);
        model.lathe({{0.45, 0}, {0.8, 0}, {0.8, 0.08}, {0.45, 0.08}, {0.45, 0}}, 48, {middle, 0, -30});
    }
}

void discs(Model& model) {
    for (int i = 0; i < 5; ++i) {
        const glm::dvec3 top(6.6 + 1.7 * i, 0.15 + 0.2 * i * (i + 1), 0);
        model.use(iron);
        model.rod({top.x, 0, top.z}, top, 0.05);
        model.use(i % 2 == 0 ? glaze : marble);
        model.cylinder(0.65, 0.06, {top});
    }
}

}  // namespace

Model plates() {
    Model model;
    model.use({"floor", 0xDDD5C6});
    model.box({-8, -0.5, -8}, {17, 0, 8});
    stack(model);
    discs(model);
    return model;
}

}  // namespace shadowlab::maker
