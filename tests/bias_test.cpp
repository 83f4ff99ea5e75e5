// Each bias control cures what it should, and causes what it should.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "support/rig.hpp"

namespace shadowlab::test {
namespace {

const std::string unbiased = ":resolution=512," + no_bias;

TEST_CASE("no bias gives acne, heavy bias detaches shadows, and the defaults do neither") {
    // The point light is low, because a cube's bottom face sees a floor head on, and so gives it no slope.
    for (const Light& light : {sun_at(40), spot({-5, 7, -3}, {0, 0, 0}), point({-8, 4, -1})}) {
        Rig rig(Shapes().ground(14).box({2, 0, -2}, {2.1, 1.5, 3}), light, {6, 5, 1},
                {2.5, 0, 0.5});  // Facing the foot of a wall.
        for (const std::string id : {"shadow_map", "pcf"}) {
            INFO(id, " under a ", name_of(light.type));
            const Scores none = rig.scores(id + unbiased);
            CHECK(none.acne > 0.1);
            CHECK(none.leak < none.acne / 10);

            const Scores heavy = rig.scores(id + unbiased + ",bias=40");
            CHECK(heavy.leak > 0.002);
            CHECK(heavy.acne < heavy.leak / 10);

            const Scores usual = rig.scores(id);
            CHECK(usual.acne < 5e-4);
            CHECK(usual.leak < 2e-4);
        }
    }
}

TEST_CASE("a constant bias clears a floor just when it passes half a texel times the slope") {
    Rig rig(Shapes().ground(10), sun({1, -0.5, 0}));  // The floor's depth changes by 2 for each 1 across the map.
    const double half_texel_of_slope = 0.5 * 2 * std::sin(std::atan(0.5));  // Texels are thinner up the slope.
    const auto acne_at = [&](double bias) {
        return rig.scores(fmt::format("shadow_map{},fit=scene,depth_bits=32,bias={}", unbiased, bias)).false_shadow;
    };
    CHECK(acne_at(0) == doctest::Approx(0.5).scale(0).epsilon(0.02));
    CHECK(acne_at(half_texel_of_slope / 2) == doctest::Approx(0.25).scale(0).epsilon(0.02));
    CHECK(acne_at(half_texel_of_slope * 1.05) == 0);
}

TEST_CASE("each kind of bias cures a low sun's acne on its own") {
    Rig rig(Shapes().ground(14).box({0, 0, 0}, {1, 1, 1}), sun_at(15));
    for (const std::string cure :
         {"slope_bias=0.6", "normal_bias=0.6", "plane_bias=true,bias=0.1", "offset_factor=1.2,offset_units=4",
          "bias_at=caster,slope_bias=0.6", "bias_at=caster,normal_bias=0.6", "bias_at=caster,bias=4"}) {
        CAPTURE(cure);
        CHECK(rig.scores(fmt::format("shadow_map{},{}", unbiased, cure)).acne < 0.002);
    }
    CHECK(rig.scores("shadow_map" + unbiased + ",bias=0.2").acne > 0.1);
    CHECK(rig.scores("shadow_map" + unbiased + ",bias_at=caster").acne > 0.1);
}

TEST_CASE("a wide kernel brings acne back, unless the bias follows it") {
    Rig rig(yard());
    const std::string wide = "pcf:resolution=512,kernel=9,";
    CHECK(rig.scores(wide + "plane_bias=false,kernel_bias=false").acne > 0.05);
    CHECK(rig.scores(wide + "plane_bias=false,kernel_bias=true").acne < 0.002);
    CHECK(rig.scores(wide + "plane_bias=true").acne < 0.002);
}

TEST_CASE("back faces need no bias on solids, and either side alone loses sheets") {
    Rig solids(Shapes().box({-7, -1, -7}, {7, 0, 7}).sphere({0, 1, 0}, 1));
    CHECK(solids.scores("shadow_map" + unbiased + ",faces=front").acne > 0.1);
    CHECK(solids.scores("shadow_map" + unbiased + ",faces=back").acne < 0.002);

    Rig sheet(Shapes().ground(10).plate({0, 2, 0}, 2), sun({0, -1, 0}));
    CHECK(sheet.at("shadow_map:faces=front", {0, 0, 0}) == 0);
    CHECK(sheet.at("shadow_map:faces=back", {0, 0, 0}) == 1);

    Rig overturned(Shapes().ground(10).polygon({{-1, 2, -1}, {1, 2, -1}, {1, 2, 1}, {-1, 2, 1}}), sun({0, -1, 0}));
    CHECK(overturned.at("shadow_map:faces=front", {0, 0, 0}) == 1);
    CHECK(overturned.at("shadow_map:faces=back", {0, 0, 0}) == 0);
}

TEST_CASE("16 bits of depth round a deep scene's floor into acne") {
    Rig rig(Shapes().ground(14).plate({-3000, 4000, 0}, 2), sun({0.75, -1, 0}));
    CHECK(rig.scores("shadow_map:depth_bits=16").acne > 0.05);
    CHECK(rig.scores("shadow_map:depth_bits=24").acne < 0.001);
    CHECK(rig.scores("shadow_map:depth_bits=32").acne < 0.001);
}

TEST_CASE("biasing every light along the first one's direction leaves acne under the others") {
    Rig rig(Shapes().ground(8).box({-3, 0, -1}, {3, 4, 0}), sun({0, -0.5, 1}), {0, 2, 7}, {0, 2, 0});
    rig.document().lights.push_back(sun({0.5, -0.5, -1}));  // It lights the wall's face, which the first is behind.
    CHECK(rig.scores("shadow_map:resolution=512", 1).acne < 0.001);
    CHECK(rig.scores("shadow_map:resolution=512,bias_along=first", 0).acne < 0.001);
    CHECK(rig.scores("shadow_map:resolution=512,bias_along=first", 1).acne > 0.2);
}

TEST_CASE("fitting to the view shrinks texels, and so does resolution") {
    Rig rig(Shapes().ground(100).sphere({0, 1, 0}, 1), sun_at(40), {3, 5, 3}, {1, 0, 0});
    const double whole_scene = rig.scores("shadow_map:resolution=512,fit=scene").wrong;
    CHECK(rig.scores("shadow_map:resolution=512,fit=view").wrong < whole_scene / 3);
    CHECK(rig.scores("shadow_map:resolution=2048,fit=scene").wrong < whole_scene / 2.5);
}

}  // namespace
}  // namespace shadowlab::test
