// The techniques that darken the finished picture: planar, projector and extrusion.
#include <doctest/doctest.h>

#include <algorithm>

#include "support/rig.hpp"

namespace shadowlab::test {
namespace {

Shapes ball_on_ground() {
    return Shapes().ground(12).sphere({0, 1.6, 0}, 1);
}

/// How bright a point is, as a share of its brightness with no shadows.
double brightness(Rig& rig, const std::string& spec, glm::dvec3 position, int channel = 1) {
    const auto value = [&](const std::string& with) {
        const Image image = rig.picture(with);
        const glm::ivec2 pixel = rig.pixel_of(position);
        return std::pow(image.at(pixel.x, pixel.y)[channel] / 255.0, 2.2);
    };
    return value(spec) / value("none");
}

TEST_CASE("one convex caster above flat ground is right, under each light") {
    for (const Light& light : {sun_at(40), spot({-4, 7, -2}, {0, 0, 0}), point({-2, 6, -1})}) {
        Rig rig(ball_on_ground(), light);
        INFO(name_of(light.type));
        CHECK(rig.scores("planar").wrong < 0.001);
        CHECK(rig.scores("planar:depth=lift").wrong < 0.001);
        CHECK(rig.scores("projector").wrong < 0.01);
        CHECK(rig.scores("extrusion").missing_shadow < rig.scores("none").missing_shadow / 4);
    }
}

TEST_CASE("planar finds a tilted ground, and the top of a slab") {
    Rig rig(Shapes().box({-6, -0.5, -6}, {6, 0, 6}).sphere({0, 1.6, 0}, 1));
    rig.document().objects[0].rotation = {12, 30, -17};
    CHECK(rig.scores("planar").wrong < 0.001);
    CHECK(rig.scores("projector").wrong < 0.01);
}

TEST_CASE("planar passes over a larger roof, and over the base under a paving") {
    Rig rig(Shapes()
                .ground(12)
                .plate({0, -0.05, 0}, 11.5)
                .plate({0, -0.05, 0}, 11.5)
                .plate({12, 9, 0}, 20)
                .sphere({0, 1.6, 0}, 1));
    CHECK(rig.scores("planar").wrong < 0.001);
}

TEST_CASE("another plane can be chosen, or given") {
    Rig rig(Shapes().ground(12).box({3, 0, -4}, {3.2, 5, 4}).sphere({0, 3.5, 0}, 1), sun({1, -0.5, 0}), {-6, 4, 8},
            {2, 1, 0});
    const glm::dvec3 on_wall(3, 2, 0);
    CHECK(rig.at("planar", on_wall) == 1);
    CHECK(rig.at("planar:rank=2", on_wall) == 0);
    CHECK(rig.at("planar:plane=given,tilt=90,bearing=90,height=0.75", on_wall) == 0);
    CHECK(rig.mask("planar:plane=given").distance_to(rig.mask("planar")) < 1e-3);
}

TEST_CASE("planar says what it cannot do") {
    Rig curved(Shapes().sphere({0, 0, 0}, 2, 64));
    CHECK(curved.has_note("planar", "No flat surface"));
    CHECK(curved.mask("planar").mean() == 1);
    CHECK(Rig(yard()).has_note("planar", "Only one plane"));
}

TEST_CASE("a flattened shadow fights for depth, and both cures stop it") {
    // Which of the two wins in any one view is down to the driver's rounding.
    constexpr int views = 12;
    Rig rig(ball_on_ground());
    double lost = 0;
    for (int view = 0; view < views; ++view) {
        rig.look(turn_about_vertical(0.1 * view) * glm::dvec3(5, 6, 9), {0, 0.5, 0});
        const double whole = rig.scores("none").missing_shadow;
        lost += rig.scores("planar:depth=none").missing_shadow / whole;
        for (const char* cure : {"planar:depth=lift", "planar:depth=no_test"})
            CHECK(rig.scores(cure).missing_shadow < whole / 100);
    }
    CHECK(lost / views > 0.1);
}

TEST_CASE("a stray object far away does not make a low roof part of the ground") {
    Rig rig(Shapes().ground(12).plate({0, 0.5, 0}, 2), sun({1, -0.5, 0}));
    rig.add(Shapes().box({20000, 0, 0}, {20001, 1, 1}));
    CHECK(rig.at("planar", {1.6, 0, 0}) == 0);
    CHECK(rig.at("planar", {3, 0, 0}) == 1);
}

TEST_CASE("overlaps blend twice without the stencil") {
    Rig rig(Shapes().ground(12).plate({0, 2, 0}, 2).plate({1, 3, 0}, 2), sun({0, -1, 0}), {0, 3, 9});
    CHECK(brightness(rig, "planar:opacity=0.5", {0.5, 0, 0}) == doctest::Approx(0.5).scale(0).epsilon(0.03));
    CHECK(brightness(rig, "planar:opacity=0.5,once=false", {0.5, 0, 0}) ==
          doctest::Approx(0.25).scale(0).epsilon(0.03));
    CHECK(brightness(rig, "planar:opacity=0.5,once=false", {-0.5, 0, 0}) ==
          doctest::Approx(0.5).scale(0).epsilon(0.03));
}

TEST_CASE("a shadow spills past the receiver's edge unless it is confined") {
    Rig rig(Shapes().ground(6).plate({3, 2, 0}, 2), sun({0, -1, 0}));
    const glm::dvec3 in_the_air(3.6, 0, 0);
    for (const std::string depth : {"planar:depth=no_test", "planar:depth=lift"}) {
        CHECK(brightness(rig, depth, in_the_air) == 1);
        CHECK(brightness(rig, depth + ",confine=false", in_the_air) < 0.5);
    }
    CHECK(rig.mask("planar:confine=false").distance_to(rig.mask("planar")) == 0);
}

TEST_CASE("what is behind the light or under the plane casts a false shadow unless it is clipped") {
    for (const double height : {5.0, -1.0}) {
        Rig rig(Shapes().ground(12).plate({1, height, 0}, 1), point({0, 3, 0}));
        CHECK(rig.scores("planar").false_shadow == 0);
        CHECK(rig.scores("planar:clip=false").false_shadow > 0.002);
    }
}

TEST_CASE("a projector's sunk caster shadows the ground unless it is clipped") {
    Rig rig(Shapes().ground(12).box({-0.5, -3, -0.5}, {0.5, 1, 0.5}));
    CHECK(rig.scores("projector").false_shadow < 0.001);
    CHECK(rig.scores("projector:clip=false").false_shadow > 0.01);
}

TEST_CASE("a projector's casters are either never or always in shadow") {
    Rig rig(Shapes().ground(12).plate({0, 1, 0}, 3).plate({0, 2, 0}, 1), sun({0, -1, 0}));
    CHECK(rig.at("projector", {0, 1, 0}) == 1);
    CHECK(rig.at("projector:casters_receive=true", {0, 2, 0}) == 0);
}

TEST_CASE("a projector's texture and projection are what the switches say") {
    Rig rig(ball_on_ground(), point({-1, 5, -1}));
    CHECK(rig.scores("projector:resolution=16").error > 4 * rig.scores("projector").error);
    CHECK(rig.scores("projector:projection=orthographic").wrong >
          10 * rig.scores("projector:projection=perspective").wrong);
    CHECK(std::ranges::all_of(rig.mask("projector:bilinear=false").values, [](float v) { return v == 0 || v == 1; }));
    CHECK(rig.prepare("projector").memory_bytes() == 256 * 256 * 2);
    CHECK(rig.prepare("projector:format=rgba8").memory_bytes() == 256 * 256 * 4);
    CHECK(rig.prepare("projector:format=r8").memory_bytes() == 256 * 256);

    rig.light() = sun_at(40);
    CHECK(rig.scores("projector:projection=perspective").wrong > 10 * rig.scores("projector").wrong);
}

TEST_CASE("strength and falloff change a projector's picture, and never its mask") {
    Rig rig(ball_on_ground(), sun({0, -1, 0}));
    const glm::dvec3 below(0.3, 0, 0.6);
    CHECK(brightness(rig, "projector:strength=0.4", below) == doctest::Approx(0.6).scale(0).epsilon(0.03));
    CHECK(brightness(rig, "projector:strength=0.4,falloff=2", below) > 0.8);
    CHECK(rig.mask("projector:strength=0.4,falloff=2").distance_to(rig.mask("projector")) == 0);
}

TEST_CASE("a projector among its casters says that it cannot cover them") {
    Rig rig(Shapes().ground(12).sphere({-2, 1, 0}, 0.5).sphere({3, 1, 0}, 0.5), point({0, 1.3, 0}));
    CHECK(rig.has_note("projector", "among the casters"));
    rig.light().position.y = 9;
    CHECK_FALSE(rig.has_note("projector", "among the casters"));
}

TEST_CASE("extrusion pushes away from the light, wherever its object is moved or turned") {
    Rig rig(Shapes().ground(12), sun({1, -1, 0}), {0, 8, 8});
    rig.document().objects[0].casts = false;
    Object& ball = rig.add(Shapes().sphere({0, 0, 0}, 1));
    ball.position = {-1, 1.5, 0};
    ball.rotation = {170, 40, 75};
    CHECK(rig.at("extrusion", {0.7, 0, 0}) == 0);
    CHECK(rig.at("extrusion", {-3.5, 0, 0}) == 1);
    CHECK(rig.at("extrusion:length=0.05", {1.2, 0, 0}) == 1);
}

TEST_CASE("extrusion's layers darken again and again without the stencil") {
    Rig rig(Shapes().ground(14).sphere({0, 4, 0}, 1), sun({0, -1, 0}), {0, 3, 9});
    const glm::dvec3 behind(0, 0, -4);  // Lit, but seen through both walls of the stretched mesh.
    const std::string black = "extrusion:opacity=0.5,green=0,blue=0";
    CHECK(brightness(rig, black, behind) == doctest::Approx(0.5).scale(0).epsilon(0.03));
    CHECK(brightness(rig, black + ",once=false", behind) == doctest::Approx(0.25).scale(0).epsilon(0.03));
    CHECK(brightness(rig, black + ",red=1", behind, 0) > 1);
}

}  // namespace
}  // namespace shadowlab::test
