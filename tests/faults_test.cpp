// Faults that real renderers have shipped. None may appear at default settings.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "support/rig.hpp"

namespace shadowlab::test {
namespace {

/// The techniques that aim to be right everywhere.
std::vector<std::string> thorough() {
    std::vector<std::string> ids = techniques_with("layout");
    ids.insert(ids.end(), {"volume", "reference"});
    return ids;
}

/// With those that can at least shadow a flat ground.
std::vector<std::string> on_ground() {
    std::vector<std::string> ids = thorough();
    ids.insert(ids.end(), {"planar", "projector"});
    return ids;
}

/// A coarser map, for a fault that does not depend on the resolution.
std::string quickly(const std::string& id) {
    return std::ranges::count(techniques_with("layout"), id) > 0 ? id + ":resolution=512" : id;
}

Shapes cube_and_wall() {
    return Shapes().ground(10).box({0, 0, 1}, {1, 1, 2}).box({0.98, 0, -2}, {1, 1, 0});
}

TEST_CASE("a floor does not shadow itself") {
    for (const double elevation : {45.0, 10.0, 3.0}) {
        Rig rig(Shapes().ground(100), sun_at(elevation), {3, 1.7, 20}, {0, 0, 0});
        for (const std::string& id : on_ground()) {
            INFO(id, " with the sun at ", elevation);
            CHECK(rig.mask(id).mean() > 0.999);
        }
    }
}

TEST_CASE("shadows do not come loose") {
    Rig rig(cube_and_wall(), sun_at(25), {1.45, 0.25, 0}, {1, 0, 0});
    for (const std::string& id : on_ground()) {
        if (has_pale_contact(id)) continue;
        CAPTURE(id);
        for (const double z : {-0.2, -0.1})
            CHECK(std::ranges::max(rig.along(id, {1.015, 0, z}, {1.15, 0, z}, 20)) < 0.5F);
    }
}

TEST_CASE("a light along any axis casts a square shadow") {
    const std::vector<glm::dvec3> turns = {{0, 0, 0}, {180, 0, 0}, {90, 0, 0}, {-90, 0, 0}, {0, 0, 90}, {0, 0, -90}};
    for (const glm::dvec3& turn : turns) {
        Rig rig(Shapes().ground(10).plate({0, 2, 0}, 2));
        rig.document().objects[0].rotation = turn;
        const glm::dmat3 turned = rig.document().objects[0].world_from_mesh(0);
        const glm::dvec3 up = glm::round(turned[1]);
        rig.look(turned * glm::dvec3(5, 4, 6), {0, 0, 0});
        for (const Light& light : {sun(-up), spot(8.0 * up, {0, 0, 0}), point(8.0 * up)}) {
            rig.light() = light;
            for (const std::string id :
                 {"shadow_map", "csm:resolution=512", "sdsm:resolution=512", "vsm:resolution=512", "volume",
                  "volume:shortcut=false", "planar", "projector"}) {
                INFO(id, " under a ", name_of(light.type), " turned ", turn.x, " ", turn.z);
                CHECK(rig.scores(id).wrong < 0.004);
            }
        }
    }
}

TEST_CASE("a caster out of view still casts into it") {
    Rig rig(Shapes().ground(80).box({-0.4, 0, 15}, {0.4, 20, 15.8}), sun({0, -0.4, -1}), {0, 3, 6}, {0, 0, -2});
    for (const std::string& id : on_ground()) {
        CAPTURE(id);
        CHECK(std::ranges::max(rig.along(id, {0, 0, 1}, {0, 0, -15}, 40)) < 0.1F);
    }
}

TEST_CASE("a long caster that rises almost along the light casts one unbroken shadow") {
    Rig rig(Shapes().ground(20).polygon({{-1, 2, 3}, {1, 2, 3}, {1, 202, -3}, {-1, 202, -3}}), sun({0, -1, 0}),
            {7, 6, 0}, {0, 0, 0});
    for (const std::string& id : on_ground()) {
        CAPTURE(id);
        CHECK(std::ranges::max(rig.along(id, {0, 0, 2.5}, {0, 0, -2.8}, 60)) < 0.1F);
    }
}

TEST_CASE("softness does not depend on the camera") {
    for (const double height : {2.0, 50.0}) {
        Rig rig(Shapes().ground(40).plate({-5, height, 0}, 10), sun({0, -1, 0}, height == 2 ? 8 : 0.4));
        for (const std::string spec : {"pcss", "vsm:resolution=512"}) {
            const auto profile_from = [&](glm::dvec3 eye) {
                rig.look(eye, {0, 0, 0});
                return Mask{rig.along(spec, {-0.3, 0, 0}, {0.3, 0, 0}, 60)};
            };
            INFO(spec, " with the plate at ", height);
            const Mask close = profile_from({0, 0.6, 0.1});
            CHECK(std::ranges::count_if(close.values, [](float v) { return v > 0.05F && v < 0.95F; }) > 10);
            CHECK(profile_from({0, 0.5, 2}).distance_to(close) < 0.02);
        }
    }
}

TEST_CASE("no lines show between cube faces, even with the widest filter") {
    Rig rig(Shapes().box({-4, 0, -4}, {4, 5, 4}), point({0.5, 3, 0.3}), {3, 2, 3.5}, {-4, 2.5, -2});
    rig.document().camera.fov = 90;
    for (const std::string& id : thorough()) {
        CAPTURE(id);
        CHECK(rig.mask(quickly(id)).mean() > 0.995);
    }

    // In the room's corners a wide kernel finds the next wall, so only the middle of one is judged, across a seam.
    rig.look({-1, 2, 0}, {-4, 1.5, -2});
    rig.light().position = {-2.5, 3, -0.5};
    std::vector<std::string> specs = {"pcf:resolution=512,kernel=31", "poisson:resolution=512,kernel=100",
                                      "vsm:resolution=512,kernel=31"};
    std::ranges::transform(thorough(), std::back_inserter(specs), quickly);
    for (const std::string& spec : specs) {
        CAPTURE(spec);
        CHECK(std::ranges::min(rig.along(spec, {-4, 2.5, -1}, {-4, 0.9, -2.8}, 100)) > 0.97F);
    }
}

TEST_CASE("a lamp that lies exactly on a ceiling or a wall lights the room") {
    Rig rig(Shapes().box({-4, 0, -4}, {4, 3, 4}).box({0.5, 0, -1.5}, {1.5, 1, -0.5}), {}, {3, 1.7, 3.5}, {0, 1, 0});
    for (const glm::dvec3 place : {glm::dvec3(0.3, 3, 0.7), {-4, 2, 0}, {4, 3, 0}}) {
        rig.light() = point(place);
        CHECK(rig.at("reference", {0, 0, 0.5}) == 1);
        for (const std::string id : {"shadow_map", "pcf", "vsm", "volume"}) {
            INFO(id, " with the lamp at x = ", place.x);
            CHECK(rig.scores(quickly(id)).wrong < 0.005);
        }
    }
}

TEST_CASE("a very distant lamp, or a stray object far out of view, brings no acne") {
    Rig distant(yard(), point({40000, 100000, 30000}));
    Rig strayed(yard());
    strayed.add(Shapes().box({100000, 0, 0}, {100001, 1, 1}));
    for (const std::string id : {"shadow_map", "pcf", "pcss", "evsm"}) {
        CAPTURE(id);
        CHECK(distant.scores(quickly(id)).acne < 0.001);
        CHECK(strayed.scores(quickly(id)).acne < 0.001);
    }
}

TEST_CASE("a light with no shadows has none in its truth either") {
    Rig rig(yard());
    CHECK(rig.scores("none").error > 0.01);
    rig.light().shadows = false;
    CHECK(rig.scores("pcf").error == 0);
}

TEST_CASE("the mask is the same in any unit, and far from the origin") {
    for (const std::string& id : on_ground()) {
        CAPTURE(id);
        Rig rig(cube_and_wall(), sun_at(25));
        const Mask usual = rig.mask(quickly(id));
        for (double scale_now = 1; const double scale : {0.001, 1000.0}) {
            rig.transform(scale / std::exchange(scale_now, scale));
            CHECK(rig.mask(quickly(id)).distance_to(usual) < 3e-4);
        }
        rig.transform(0.001, {4500000, 0, 5400000});  // Back to metres.
        CHECK(rig.mask(quickly(id)).distance_to(usual) < 3e-4);
    }
}

TEST_CASE("mirrored objects and sheets of either winding all cast") {
    Rig rig(Shapes().ground(14).plate({0, 2, 3}, 1.5).polygon({{-1, 2, -3}, {1, 2, -3}, {1, 2, -2}, {-1, 2, -2}}),
            sun({0.1, -1, 0.4}));
    const Shapes lopsided = Shapes().box({1.5, 0.5, 0}, {2.5, 2, 1}).sphere({3.5, 1, 0}, 0.7);
    rig.add(lopsided);
    rig.add(lopsided).scale = {-1, 1, 1};
    for (const std::string& id : on_ground()) {
        CAPTURE(id);
        const Scores scores = rig.scores(id);
        CHECK(scores.acne < 0.001);
        CHECK(scores.wrong < 0.006);
    }
    CHECK(rig.scores("shadow_map:faces=front").acne < 0.001);
}

TEST_CASE("cut-outs cast their pattern, from alpha or from a grey map, under each light") {
    for (const int channels : {4, 1}) {
        Rig rig(Shapes().ground(12));
        Image checker({32, 32}, channels);
        for (int i = 0; i < 32 * 32; ++i)
            std::fill_n(checker.at(i % 32, i / 32), channels, (i % 32 / 8 + i / 256) % 2 * 255);
        write_png(rig.scratch / "checker.png", checker);
        rig.scratch.write("card.mtl", fmt::format("newmtl card\n{} checker.png\n", channels == 4 ? "map_Kd" : "map_d"));
        rig.add(Shapes().line("mtllib card.mtl\nusemtl card").plate({0, 1.5, 0}, 3));
        for (const Light& light : {sun_at(60), spot({-2, 7, -1}, {0, 0, 0}), point({-1, 5, -1})}) {
            rig.light() = light;
            const double whole_card = rig.scores("pcf:resolution=512,cutouts=false").false_shadow;
            CHECK(whole_card > 0.02);
            for (const std::string& id : channels == 4 ? on_ground() : std::vector<std::string>{"pcf"}) {
                INFO(id, " under a ", name_of(light.type));
                if (id != "volume") CHECK(rig.scores(quickly(id)).wrong < whole_card / 4);
            }
            CHECK(rig.has_note("volume", "cut-outs"));
        }
    }
}

TEST_CASE("ground beyond the shadows is lit") {
    Rig rig(Shapes().ground(1000).box({0, 0, 0}, {1, 1, 1}), sun_at(40), {4, 3, 8}, {0, 0, -10});
    for (const bool ground_casts : {true, false}) {
        if (!ground_casts) rig.document().objects[0].casts = false, rig.add(Shapes().box({0, 0, 0}, {1, 1, 1}));
        for (const std::string& id : on_ground()) {
            CAPTURE(id);
            CHECK(std::ranges::min(rig.along(id, {-8, 0, -20}, {30, 0, -300}, 60)) > 0.97F);
        }
    }
}

/// Gives each vertex of an OBJ file a normal: `normal`, or if that is empty its own position.
std::string with_normals(const std::string& text, std::string_view normal) {
    std::string result;
    for (std::string_view line : split(text, '\n')) {
        const std::string_view keyword = take_word(line);
        if (keyword == "v") result += fmt::format("v {}\nvn {}\n", line, normal.empty() ? line : normal);
        if (keyword != "f") continue;
        result += "f";
        while (!line.empty()) result += fmt::format(" {0}//{0}", split(take_word(line), '/').front());
        result += "\n";
    }
    return result;
}

TEST_CASE("a sphere with no normals, or with zero ones, is as clean as one with normals") {
    const std::string plain = Shapes().sphere({0, 0, 0}, 1, 32).text();
    Rig rig(Shapes().plate({0, -1, 0}, 12), sun_at(10), {-2, 2, 4}, {0, 0, 0});
    rig.add(Shapes().line(with_normals(plain, "")));
    const Mask clean = rig.mask("pcf");
    for (const std::string& text : {plain, with_normals(plain, "0 0 0")}) {
        rig.document().objects.back().visible = false;
        rig.add(Shapes().line(text));
        CHECK(rig.mask("pcf").distance_to(clean) < 1e-4);
        CHECK(rig.scores("pcf").acne < 1e-3);
    }
}

TEST_CASE("a coarse smooth sphere has no saw-tooth where the light ends") {
    Rig rig(Shapes().sphere({0, 0, 0}, 1, 12), sun({1, -0.35, -0.25}), {0, 0, 3.2}, {0, 0, 0});
    const Image unshadowed = rig.picture("none");
    for (const std::string id : {"shadow_map", "pcf", "volume", "reference"}) {
        const Image shadowed = rig.picture(id);
        size_t darkened = 0;
        for (size_t i = 0; i < shadowed.bytes.size(); i += 3)
            darkened += unshadowed.bytes[i] - shadowed.bytes[i] > 8 ? 1 : 0;
        CAPTURE(id);
        CHECK(darkened < 10);
    }
}

}  // namespace
}  // namespace shadowlab::test
