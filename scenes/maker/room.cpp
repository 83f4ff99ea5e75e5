// A room for lamps, in metres, and the mobile that turns in it. A bulb in the middle throws the furniture's shadows
// onto the floor and every wall, and so onto every face of its cube.
#include <array>

#include "scenes.hpp"

namespace shadowlab::maker {
namespace {

/// A top on four legs.
void stand(Model& model, glm::dvec3 size, const Pose& pose) {
    for (const glm::dvec3 corner : {glm::dvec3(-1, 0, -1), {1, 0, -1}, {-1, 0, 1}, {1, 0, 1}})
        model.block({0.06, size.y, 0.06}, {pose.apply(corner * (size / 2.0 - 0.05)), pose.yaw});
    model.block({size.x, 0.05, size.z}, {pose.apply({0, size.y, 0}), pose.yaw});
}

void chair(Model& model, const Pose& pose) {
    model.use(teal);
    stand(model, {0.5, 0.45, 0.5}, pose);
    for (int slat = -2; slat <= 2; ++slat)
        model.block({0.05, 0.6, 0.03}, {pose.apply({0.1 * slat, 0.5, -0.22}), pose.yaw});
    model.block({0.5, 0.09, 0.04}, {pose.apply({0, 1.05, -0.22}), pose.yaw});
}

void shelves(Model& model, glm::dvec3 foot, Dice& dice) {
    constexpr std::array covers = {coral, gold, teal};
    for (int shelf = 0; shelf < 4; ++shelf) {
        const glm::dvec3 board = foot + glm::dvec3(0, 0.55 * shelf, 0);
        model.use(oak);
        stand(model, {1.5, 0.5, 0.4}, {board});
        for (int book = 0; book < 4 + shelf * 5 % 4; ++book) {
            model.use(covers[(book + shelf) % 3]);
            const double x = (0.55 - 0.11 * book) * (shelf % 2 == 0 ? 1 : -1);
            model.block({0.09, dice.between(0.24, 0.38), 0.24}, {board + glm::dvec3(x, 0.55, 0)});
        }
    }
}

void shell(Model& model) {
    model.use({"boards", 0xE0C39A});
    model.box({-4.2, -0.2, -3.2}, {4.2, 0, 5.2});
    model.use({"plaster", 0xEDE6D8});
    model.box({-4.2, 0, -3.2}, {4.2, 3.6, -3});
    for (const double x : {-4.1, 4.1}) model.block({0.2, 3.6, 8.2}, {{x, 0, 1.1}});
    model.box({-4.2, 3.6, -3.2}, {4.2, 3.8, 5.2});
    model.use(oak);
    model.box({-4, 0, -3}, {4, 0.14, -2.97});
    for (const double x : {-3.985, 3.985}) model.block({0.03, 0.14, 8.1}, {{x, 0, 1.1}});
}

}  // namespace

Model room() {
    Model model;
    Dice dice(2);
    shell(model);
    shelves(model, {-2.5, 0, -2.1}, dice);
    model.use(oak);
    stand(model, {1.7, 0.75, 0.95}, {{0.4, 0, -0.9}});
    chair(model, {{-1.1, 0, -0.6}, 75});
    chair(model, {{1.9, 0, -0.7}, -70});
    chair(model, {{-2.4, 0, 1.4}, 110});
    model.use(deep_glaze);
    model.lathe({{0, 0}, {0.1, 0}, {0.17, 0.14}, {0.15, 0.28}, {0.05, 0.42}, {0.08, 0.55}, {0, 0.55}}, 28,
                {{0.1, 0.8, -0.9}});
    model.use(coral);
    model.sphere({0.75, 0.92, -0.8}, 0.12, 24);
    model.sphere({1.3, 0.3, 1.5}, 0.3, 40);
    model.use(oak);
    model.cylinder(0.25, 0.05, {{3.0, 0, 0.2}});
    model.rod({3.0, 0, 0.2}, {3.0, 1.9, 0.2}, 0.035);
    for (int peg = 0; peg < 5; ++peg)
        model.rod({3.0, 1.55, 0.2}, Pose{{3.0, 0, 0.2}, 72.0 * peg}.apply({0.3, 1.85, 0}), 0.02);
    return model;
}

/// It hangs from the origin.
Model mobile() {
    Model model;
    model.use(iron);
    model.rod({0, 0, 0}, {0, -0.6, 0}, 0.012);
    for (int arm = 0; arm < 5; ++arm) {
        const Pose turned{.yaw = 72.0 * arm};
        const glm::dvec3 tip = turned.apply({0.75, -0.6, 0});
        const glm::dvec3 charm = tip - glm::dvec3(0, 0.35 + 0.14 * (arm * 2 % 5), 0);
        model.use(iron);
        model.rod({0, -0.6, 0}, tip, 0.012);
        model.rod(tip, charm, 0.006);
        Outline star;
        for (int point = 0; point < 10; ++point)
            star.push_back(arc({0, 0}, point % 2 == 0 ? 0.2 : 0.09, 90, 450, 10)[point]);
        model.use(arm % 2 == 0 ? gold : coral);
        model.prism(star, 0.02, {charm - glm::dvec3(0, 0.18, 0), turned.yaw + 90});
    }
    return model;
}

}  // namespace shadowlab::maker
