// The yardstick, and the scores taken from it, against answers that are known in closed form.
#include <doctest/doctest.h>

#include <cmath>
#include <numbers>

#include "support/rig.hpp"

namespace shadowlab::test {
namespace {

/// Compares the reference with a formula at every pixel of a view that holds nothing but the ground.
double mean_error(Rig& rig, const std::function<double(glm::dvec3)>& formula) {
    const Mask mask = rig.mask("reference");
    const Camera camera = rig.stage.camera(rig.size);
    const glm::dvec3 eye = *rig.document().camera.eye;
    Mask expected;
    for (int i = 0; i < std::ssize(mask.values); ++i) {
        const glm::dvec3 ray = camera.ray(camera.pixel_centre({i % rig.size.x, i / rig.size.x}));
        expected.values.push_back(static_cast<float>(formula(eye - ray * eye.y / ray.y)));
    }
    CHECK(expected.mean() > 0.1);
    CHECK(expected.mean() < 0.9);
    return mask.distance_to(expected);
}

/// The share of a unit disc that lies beyond a straight edge at `x` from its centre.
double share_beyond(double x) {
    x = std::clamp(x, -1.0, 1.0);
    return (std::acos(x) - x * std::sqrt(1 - x * x)) / std::numbers::pi;
}

/// A roof 4 m up over all of x < 0, and a camera under it that looks straight down.
struct HalfRoofed : Rig {
    explicit HalfRoofed(const Light& source)
        : Rig(Shapes().ground(40).plate({-10, 4, 0}, 20), source, {0, 1.5, 0}, {0, 0, 0}) {}
};

TEST_CASE("a plate's hard shadow is its projection") {
    Rig rig(Shapes().ground(40).plate({0, 4, 0}, 1), sun({0.1, -1, 0.05}), {0, 2.5, 0.01}, {0, 0, 0});
    CHECK(mean_error(rig, [](glm::dvec3 p) { return std::max(std::abs(p.x - 0.4), std::abs(p.z - 0.2)) > 0.5; }) <
          1e-4);
    for (const Light& lamp : {point({0.1, 8, 0}), spot({0.1, 8, 0}, {0, 0, 0})}) {
        rig.light() = lamp;
        CHECK(mean_error(rig, [](glm::dvec3 p) { return std::max(std::abs(p.x + 0.1), std::abs(p.z)) > 1; }) < 1e-4);
    }
}

TEST_CASE("a straight edge under a wide sun hides a segment of its disc") {
    HalfRoofed rig(sun({0, -1, 0}, 20));
    const double half_width = 4 * std::tan(glm::radians(10.0));
    CHECK(mean_error(rig, [&](glm::dvec3 p) { return share_beyond(-p.x / half_width); }) < 0.008);
}

TEST_CASE("so does one under a wide lamp, by similar triangles") {
    HalfRoofed rig(point({0, 24, 0}, 6));
    CHECK(mean_error(rig, [](glm::dvec3 p) { return share_beyond(-p.x / (3.0 * 4 / 20)); }) < 0.008);
}

TEST_CASE("a sphere in front of a wide sun hides the ratio of their discs") {
    Rig rig(Shapes().ground(40).sphere({0, 5, 0}, 0.5, 96), sun({0, -1, 0}, 24), {0, 0.2, 0}, {0, 0, 0});
    const double hidden = std::pow(std::tan(std::asin(0.1)) / std::tan(glm::radians(12.0)), 2);
    CHECK(rig.mask("reference").mean() == doctest::Approx(1 - hidden).epsilon(0.002));
}

TEST_CASE("objects that do not cast or receive are left out by rays and maps alike") {
    Rig rig(Shapes().ground(10), sun({0, -1, 0}));
    rig.add(Shapes().plate({0, 2, 0}, 2));
    for (const std::string spec : {"reference", "pcf", "volume", "planar", "projector"}) {
        CAPTURE(spec);
        std::vector<Object>& objects = rig.document().objects;
        CHECK(rig.at(spec, {0, 0, 0}) == 0);
        objects[1].casts = false;
        CHECK(rig.mask(spec).mean() == 1);
        objects[1].casts = true;
        objects[0].receives = false;
        CHECK(rig.at(spec, {0, 0, 0}) == 1);
        objects[0].receives = true;
    }
}

TEST_CASE("the reference scores zero, and no shadows scores the share in shadow") {
    HalfRoofed rig(sun({0, -1, 0}));
    CHECK(rig.scores("reference").error == 0);
    const Scores none = rig.scores("none");
    CHECK(none.pixels == 320 * 200);
    CHECK(none.missing_shadow == doctest::Approx(0.5));
    CHECK(none.wrong == doctest::Approx(0.5));
    CHECK(none.false_shadow == 0);
    CHECK(none.leak == doctest::Approx(0.5).epsilon(0.005));
}

TEST_CASE("pixels outside a spot's cone, or grazed by the light, are not scored") {
    Light narrow = spot({0, 1.5, 0}, {0, 0, 0});
    narrow.cone = 45;
    Rig rig(Shapes().ground(40), narrow, {0, 1.5, 0}, {0, 0, 0});
    CHECK(static_cast<double>(rig.scores("none").pixels) ==
          doctest::Approx(std::numbers::pi * 100 * 100).epsilon(0.005));
    rig.light() = sun_at(2);
    CHECK(contains(failure_of([&] { rig.scores("none"); }), "only 0 pixels"));
}

TEST_CASE("blur and raggedness are error, but neither acne nor leak") {
    Rig rig(Shapes().ground(14).plate({0, 2, 0}, 3));
    for (const char* spec : {"shadow_map:resolution=128", "pcf:resolution=256,kernel=9"}) {
        const Scores scores = rig.scores(spec);
        CHECK(scores.error == doctest::Approx(scores.false_shadow + scores.missing_shadow));
        CHECK(scores.error > 0.001);
        CHECK(scores.acne + scores.leak < scores.error / 10);
    }
}

}  // namespace
}  // namespace shadowlab::test
