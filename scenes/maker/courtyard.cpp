// A terrace in the late sun, in metres. Arches throw broad shapes across the floor, a railing throws thin ones, steps
// break them up, and the fountain and spheres give them curves to fall on.
#include <cmath>

#include "scenes.hpp"

namespace shadowlab::maker {
namespace {

constexpr Paint limestone{"limestone", 0xDDD2BE};
constexpr double terrace_height = 1.08;
constexpr double terrace_edge = -3.4;

void append(Outline& outline, const Outline& more) {
    outline.insert(outline.end(), more.begin(), more.end());
}

/// A wall along the pose's x, pierced by round arches, with a base and capital on each pier and a tiled top.
void arcade(Model& model, int bays, const Pose& pose) {
    constexpr double bay = 2.6;
    constexpr double radius = 1.02;
    constexpr double spring = 2.3;
    constexpr double top = 3.95;
    constexpr double half_pier = bay / 2 - radius;
    const double length = bays * bay;

    Outline wall = {{-half_pier, 0}};
    for (int i = 0; i < bays; ++i) {
        const double middle = (i + 0.5) * bay;
        wall.emplace_back(middle - radius, 0);
        append(wall, arc({middle, spring}, radius, 180, 0, 24));
        wall.emplace_back(middle + radius, 0);
    }
    append(wall, {{length + half_pier, 0}, {length + half_pier, top}, {-half_pier, top}});
    model.use({"plaster", 0xF0D9B5});
    model.prism(wall, 0.5, pose);

    const auto course = [&](double from, double to, double bottom, double height, double overhang) {
        const double reach = half_pier + overhang;
        model.prism({{from - reach, bottom},
                     {to + reach, bottom},
                     {to + reach, bottom + height},
                     {from - reach, bottom + height}},
                    0.5 + 2 * overhang, pose);
    };
    model.use(limestone);
    for (int i = 0; i <= bays; ++i) {
        course(i * bay, i * bay, 0, 0.35, 0.06);
        course(i * bay, i * bay, spring - 0.16, 0.16, 0.07);
    }
    course(0, length, top, 0.12, 0.1);
    model.use(terracotta);
    course(0, length, top + 0.12, 0.12, 0.22);
}

void railing(Model& model, glm::dvec3 from, glm::dvec3 to) {
    model.use(iron);
    const auto above = [&](double share, double height) {
        return glm::mix(from, to, share) + glm::dvec3(0, height, 0);
    };
    model.rod(above(0, 1), above(1, 1), 0.03);
    model.rod(above(0, 0.14), above(1, 0.14), 0.018);
    const int gaps = static_cast<int>(glm::distance(from, to) / 0.2);
    for (int i = 1; i < gaps; ++i) model.rod(above(1.0 * i / gaps, 0.14), above(1.0 * i / gaps, 1), 0.016);
    for (const double end : {0.0, 1.0}) {
        model.rod(above(end, -0.05), above(end, 1.08), 0.04);
        model.sphere(above(end, 1.13), 0.07, 12);
    }
}

void terrace(Model& model) {
    constexpr int steps = 6;
    constexpr double tread = 0.4;
    constexpr double left = 0.6;
    constexpr double right = 4.6;
    model.use(limestone);
    model.box({-7.6, 0, -8}, {10, terrace_height, terrace_edge});

    Outline flight = {{0, 0}};
    for (int i = 0; i < steps - 1; ++i) {
        const double front = (steps - 1 - i) * tread;
        append(flight, {{front, terrace_height * i / steps}, {front, terrace_height * (i + 1) / steps}});
    }
    flight.emplace_back(0, flight.back().y);
    model.prism(flight, right - left, {{(left + right) / 2, 0, terrace_edge}, -90});

    const auto on_edge = [](double x) { return glm::dvec3(x, terrace_height, terrace_edge - 0.12); };
    railing(model, on_edge(-6.4), on_edge(left + 0.1));
    railing(model, on_edge(right - 0.1), on_edge(9.8));
    for (const double x : {left + 0.1, right - 0.1})
        railing(model, on_edge(x), {x, 0.17, terrace_edge + (steps - 1.3) * tread});
}

void fountain(Model& model, glm::dvec3 place) {
    model.use(marble);
    model.lathe({{0, 0},
                 {1.5, 0},
                 {1.5, 0.08},
                 {1.42, 0.12},
                 {1.42, 0.34},
                 {1.52, 0.4},
                 {1.52, 0.47},
                 {1.26, 0.47},
                 {1.26, 0.2},
                 {0, 0.2}},
                64, {place});
    Outline stem = {{0, 0.2},    {0.36, 0.2},  {0.36, 0.5},  {0.2, 0.58}, {0.15, 0.68},
                    {0.2, 0.82}, {0.22, 0.94}, {0.17, 1.08}, {0.13, 1.2}};
    append(stem, arc({0, 2.2}, 1, -78, -42, 8));
    append(stem, {{0.8, 1.56}, {0.8, 1.6}, {0.7, 1.6}, {0.4, 1.48}, {0.1, 1.46}, {0.07, 1.85}, {0, 1.85}});
    model.lathe(stem, 40, {place});
    model.use({"water", 0x5FB4BC});
    model.lathe({{0, 0.1}, {1.3, 0.1}, {1.3, 0.36}, {0, 0.36}}, 64, {place});

    model.use({"brass", 0xD9A441});
    const glm::dvec3 centre = place + glm::dvec3(0, 2.35, 0);
    model.ring(0.52, 0.06, {centre, 60, 90});
    model.ring(0.46, 0.055, {centre, -25, 90});
    model.ring(0.58, 0.055, {centre, 100, 28});
    model.sphere(centre, 0.14, 20);
    model.rod(centre - glm::dvec3(0, 0.55, 0), centre + glm::dvec3(0, 0.8, 0), 0.018);
}

void pot(Model& model, const Pose& pose) {
    model.use(terracotta);
    model.lathe({{0, 0},
                 {0.24, 0},
                 {0.32, 0.16},
                 {0.37, 0.34},
                 {0.38, 0.5},
                 {0.43, 0.52},
                 {0.43, 0.6},
                 {0.34, 0.6},
                 {0.34, 0.54},
                 {0, 0.54}},
                28, pose);
}

void clipped_tree(Model& model, glm::dvec3 place) {
    pot(model, {place});
    model.use(bark);
    model.rod(place + glm::dvec3(0, 0.5, 0), place + glm::dvec3(0, 1.3, 0), 0.035);
    model.use(leaves);
    model.sphere(place + glm::dvec3(0, 1.6, 0), 0.48, 32);
}

void cypress(Model& model, glm::dvec3 place, double height) {
    Outline profile;
    for (int i = 0; i <= 20; ++i) {
        const double share = i / 20.0;
        profile.emplace_back(0.24 * std::sqrt(share) * (1 - share * std::sqrt(share)), share);
    }
    pot(model, {place});
    model.use({"cypress", 0x4A7548});
    model.lathe(profile, 24, {.position = place + glm::dvec3(0, 0.5, 0), .scale = height});
}

}  // namespace

Model courtyard() {
    Model model;
    model.use({"paving", 0xD9BE9C});
    model.box({-7.6, -0.6, -8}, {10, 0, 13.6});
    terrace(model);
    arcade(model, 6, {{-6.8, 0, 12.8}, 90});
    arcade(model, 6, {{-6.8, terrace_height, -7.4}});
    fountain(model, {1.6, 0, 1.6});

    clipped_tree(model, {-0.3, 0, -2.5});
    clipped_tree(model, {5.5, 0, -2.5});
    cypress(model, {-4.6, 0, -2.4}, 3.4);
    cypress(model, {8.2, terrace_height, -5.6}, 3.0);
    model.use(deep_glaze);
    model.sphere({4.5, 0.6, 2.9}, 0.6, 48);
    model.use(marble);
    model.sphere({3.4, 0.3, 4.6}, 0.3, 32);
    return model;
}

}  // namespace shadowlab::maker
