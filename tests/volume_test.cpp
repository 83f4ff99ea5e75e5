#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "core/text.hpp"
#include "support/rig.hpp"

namespace shadowlab::test {
namespace {

constexpr double exact = 0.0005;

/// A sheet, a lidless box, three fins on one edge, a face given twice, and a box that is inside out.
Shapes messy() {
    Shapes shapes = Shapes()
                        .ground(14)
                        .plate({-3, 1, 2}, 1.5)
                        .box({1, 0.3, 1}, {2.5, 1.5, 2.5}, false)
                        .box({4, 0.5, -2}, {3, 1.5, -1});
    for (const glm::dvec3 out : {glm::dvec3(1, 0, 0), {-0.5, 0, 0.9}, {-0.5, 0, -0.9}}) {
        shapes.polygon({{-2, 0.4, -2}, glm::dvec3(-2, 0.4, -2) + out, glm::dvec3(-2, 2, -2) + out, {-2, 2, -2}});
    }
    return shapes.plate({0.5, 2, -3}, 1).plate({0.5, 2, -3}, 1);
}

double volume_triangles(Rig& rig, const std::string& spec) {
    std::string digits = rig.prepare(spec).report(0).figures.front().value;
    std::erase(digits, ',');
    return parse_number(digits).value();
}

TEST_CASE("volumes equal the reference on clean and on messy meshes, under each light") {
    for (const Shapes& shapes : {yard(), messy()}) {
        for (const Light& light : each_light_type()) {
            Rig rig(shapes, light);
            for (const std::string spec :
                 {"volume", "volume:shortcut=false", "volume:test=zpass", "volume:sides=triangles"}) {
                INFO(spec, " under a ", name_of(light.type));
                CHECK(rig.scores(spec).wrong < exact);
            }
        }
    }
}

TEST_CASE("z-fail equals the reference on any soup of triangles, from anywhere") {
    std::mt19937 random(3);
    std::uniform_real_distribution<double> any(-3, 3);
    const auto place = [&] { return glm::dvec3{any(random), any(random) / 2 + 2, any(random)}; };
    for (int round = 0; round < 40; ++round) {
        // Few vertices and many triangles give open, shared and overloaded edges alike.
        std::vector<glm::dvec3> points(9);
        std::ranges::generate(points, place);
        Shapes soup = Shapes().ground(20);
        for (int i = 0; i < 8; ++i) soup.polygon({points[random() % 9], points[random() % 9], points[random() % 9]});
        const glm::dvec3 lamp = place();
        Rig rig(soup, round % 2 == 0 ? sun(-lamp) : point(lamp), place() * glm::dvec3(1.5, 1, 1.5), {0, 0, 0});
        rig.document().camera.fov = 110;  // Wide enough to see past a triangle that is right in front.
        CAPTURE(round);
        for (const char* spec : {"volume", "volume:shortcut=false"}) CHECK(rig.scores(spec).wrong < exact);
        rig.document().camera.near_plane = 1;  // It now cuts casters open.
        CHECK(rig.mask("volume").distance_to(rig.mask("volume:shortcut=false")) < exact);
    }
}

TEST_CASE("caps do not fight their casters when a rasteriser snaps the two differently") {
    for (const double pixels : {-1 / 256.0, 1 / 256.0}) {
        for (const std::string spec : {"volume", "volume:shortcut=false"}) {
            Rig rig(Shapes().ground(20).polygon({{-1, 1, 0}, {1, 1, 0}, {0, 3, 1}}), sun_at(40), {-4, 0.7, 2},
                    {0, 0, 0});
            rig.prepare("none");
            // The surfaces are drawn, so only the volumes move.
            Camera& camera = const_cast<Camera&>(rig.renderer.surfaces().camera);
            camera.axes[1] += camera.forward() * static_cast<float>(pixels * 2 * camera.tan_half_fov / rig.size.y);
            INFO(spec, " off by ", pixels);
            CHECK(rig.scores(spec).wrong < exact);
        }
    }
}

TEST_CASE("from inside a shadow z-pass inverts, and z-fail does not") {
    Rig rig(Shapes().ground(30).box({-3, 3, -3}, {3, 3.3, 3}), sun({0.1, -1, 0.05}), {0, 1.5, 1}, {0, 0, -4});
    for (const char* spec : {"volume", "volume:shortcut=false"}) CHECK(rig.scores(spec).wrong < exact);
    CHECK(rig.scores("volume:test=zpass").wrong > 0.99);
}

TEST_CASE("nothing changes as the eye passes through the side of a volume") {
    Rig rig(Shapes().ground(30).box({-3, 3, -3}, {3, 3.3, 3}), sun({0, -1, 0}));
    for (const double past : {-1e-2, -1e-3, -1e-5, -1e-7, 0.0, 1e-7, 1e-5, 1e-3, 1e-2}) {
        CAPTURE(past);
        rig.look({3 + past, 1.5, 1}, {0, 0, -4});
        CHECK(rig.scores("volume").wrong < exact);
    }
}

TEST_CASE("z-fail needs its caps") {
    Rig rig(yard(), point({-0.3, 3.2, -0.6}));
    CHECK(rig.scores("volume:caps=false").wrong > 0.02);
}

TEST_CASE("a lamp inside a closed box lights only the inside") {
    Rig rig(Shapes().ground(10).box({-1, 0.5, -1}, {1, 2, 1}), point({0, 1, 0}));
    for (const char* spec : {"volume", "pcf:resolution=256"}) CHECK(rig.scores(spec).missing_shadow < exact);
}

TEST_CASE("silhouettes take far fewer triangles than a volume for each") {
    Rig cube(Shapes().box({0, 0, 0}, {1, 1, 1}), point({3, 4, 5}));
    CHECK(volume_triangles(cube, "volume:test=zpass") == 6 * 2);  // From a corner, its outline has six edges.
    CHECK(volume_triangles(cube, "volume:shortcut=false") == 6 * 2 + 2 * 6);
    Rig ball(Shapes().sphere({0, 0, 0}, 1, 48), point({3, 4, 5}));
    CHECK(volume_triangles(ball, "volume:test=zpass,sides=triangles") >
          15 * volume_triangles(ball, "volume:test=zpass"));
}

}  // namespace
}  // namespace shadowlab::test
