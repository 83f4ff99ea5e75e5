// A street 180 metres long. The same railing and lamp repeat down its whole length, so any change in their shadows
// is a change in the shadow map.
#include <array>

#include "scenes.hpp"

namespace shadowlab::maker {
namespace {

constexpr Paint stone{"stone", 0xEFE8DA};
constexpr Paint tiles{"tiles", 0xB4614A};
constexpr double start = 12;
constexpr double end = -168;

void facade(Model& model, double side, glm::dvec2 along, int floors) {
    const double wall = side * 8;
    const int bays = static_cast<int>((along.y - along.x) / 2.4);
    for (int i = 0; i < bays * floors; ++i) {
        const int floor = i / bays;
        const double z = glm::mix(along.x, along.y, (i % bays + 0.5) / bays);
        const bool is_door = i == bays / 2;
        model.use(is_door ? Paint{"door", 0x7A4B35} : Paint{"glass", 0x49677F});
        model.block({0.1, is_door ? 2.3 : 1.4, 1.05}, {{wall, is_door ? 0.1 : 1 + 3.0 * floor, z}});
        model.use(stone);
        model.block({is_door ? 1.6 : 0.5, 0.1, 1.4}, {{wall, is_door ? 2.5 : 0.9 + 3.0 * floor, z}});
    }
}

/// The sunward side is low and has gaps, so that light reaches the road.
void houses(Model& model, double side, Dice& dice) {
    constexpr std::array<unsigned, 5> paints = {0xF0D9B5, 0xE5A88B, 0xBFD3C6, 0xF2CF84, 0xC9D3E3};
    for (int house = 0; start - 12 * house > end; ++house) {
        const glm::dvec2 along(start - 12 * house - (side < 0 ? 8.5 : 11.6), start - 12 * house);
        const int floors = side < 0 ? 1 : static_cast<int>(dice.between(2, 4));
        const double eaves = 3.0 * floors + 0.2;
        const Pose pose{{side * 11.5, 0, (along.x + along.y) / 2}};
        const size_t paint = (house * 3 + (side < 0 ? 1 : 0)) % paints.size();
        model.use({"paint " + std::to_string(paint), paints[paint]});
        model.block({7, eaves, along.y - along.x}, pose);
        model.use(tiles);
        model.prism({{-4, eaves}, {4, eaves}, {0, eaves + 2.2}}, along.y - along.x + 0.3, pose);
        model.block({0.7, eaves + 2.8, 0.9}, {pose.position + glm::dvec3(-side * 1.6, 0, 2)});
        facade(model, side, along, floors);
    }
}

void railing(Model& model, double x) {
    model.use(iron);
    for (const double height : {0.35, 1.15}) model.box({x - 0.025, height, end}, {x + 0.025, height + 0.07, start});
    for (int i = 0; start - 0.3 * i > end; ++i)
        model.block(i % 10 == 0 ? glm::dvec3(0.12, 1.55, 0.12) : glm::dvec3(0.04, 1.35, 0.09),
                    {{x, 0, start - 0.3 * i}});
}

void lamp(Model& model, glm::dvec3 foot) {
    model.use(iron);
    model.rod(foot, foot + glm::dvec3(0, 3.6, 0), 0.06);
    model.rod(foot + glm::dvec3(0, 3.3, -0.5), foot + glm::dvec3(0, 3.3, 0.5), 0.035);
    model.use(stone);
    for (const glm::dvec3 globe : {glm::dvec3(0, 3.8, 0), {0, 3.5, -0.5}, {0, 3.5, 0.5}})
        model.sphere(foot + globe, 0.19, 10);
}

void tree(Model& model, glm::dvec3 foot) {
    model.use(bark);
    model.rod(foot, foot + glm::dvec3(0, 2.6, 0), 0.1);
    model.use(leaves);
    model.sphere(foot + glm::dvec3(0, 3.4, 0), 1.1, 20);
}

}  // namespace

Model street() {
    Model model;
    Dice dice(4);
    model.use({"road", 0xC9C2B6});
    model.box({-16, -0.5, end - 8}, {16, 0, start});
    for (const double side : {-1, 1}) {
        model.use({"pavement", 0xDCC9AC});
        model.block({4.6, 0.12, start - end}, {{side * 5.7, 0, (start + end) / 2}});
        houses(model, side, dice);
    }
    railing(model, -2.2);
    for (int i = 0; i < 15; ++i) {
        lamp(model, {-3.6, 0, 2 - 12.0 * i});
        tree(model, {4.6, 0, -6 - 11.0 * i});
    }
    model.use(stone);
    model.block({9, 22, 7}, {{0, 0, end - 4}});
    model.use(tiles);
    model.cone(6.2, 10, {{0, 22, end - 4}});
    return model;
}

}  // namespace shadowlab::maker
