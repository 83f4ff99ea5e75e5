// The inspector's account of a pixel, and the view from outside.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "measure/explain.hpp"
#include "measure/histogram.hpp"
#include "support/rig.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::test {
namespace {

Explanation explain_at(Rig& rig, const std::string& spec, glm::dvec3 position) {
    Shadows& shadows = rig.prepare(spec);
    return explain(rig.renderer, shadows, 0, rig.pixel_of(position));
}

std::string line_of(const Explanation& explanation, std::string_view name) {
    const auto line = std::ranges::find(explanation.lines, name, &Figure::name);
    return line == explanation.lines.end() ? "" : line->value;
}

/// The sky, then the first pixels that are lit, dark and in between, and some at a stride.
std::vector<int> pixels_of_each_kind(const Mask& mask) {
    std::vector<int> pixels = {static_cast<int>(mask.values.size()) - 1};
    for (const glm::vec2 range : {glm::vec2(1, 1), {0, 0}, {0.2F, 0.8F}}) {
        const auto found = std::ranges::find_if(mask.values, [&](float v) { return v >= range.x && v <= range.y; });
        if (found != mask.values.end()) pixels.push_back(static_cast<int>(found - mask.values.begin()));
    }
    for (int i = 0; i < std::ssize(mask.values); i += 997) pixels.push_back(i);
    return pixels;
}

TEST_CASE("the inspector's result is the mask's, and its truth the reference's, for every technique") {
    for (Light light : {each_light_type()[0], each_light_type()[2]}) {
        light.size = light.is_sun() ? 3 : 0.3;
        Rig rig(yard(), light);
        rig.size = {160, 100};
        const Mask truth = rig.mask("reference");
        for (const Technique& technique : registry().all()) {
            const std::string spec = technique.id + (Settings(technique).has("resolution") ? ":resolution=256" : "");
            const Mask mask = rig.mask(spec);
            for (const int i : pixels_of_each_kind(mask)) {
                INFO(spec, " at pixel ", i, " under a ", name_of(light.type));
                const Explanation explanation =
                    explain(rig.renderer, rig.pane.shadows(), 0, {i % rig.size.x, i / rig.size.x});
                CHECK(explanation.result == doctest::Approx(mask.values[i]).epsilon(1e-4));
                CHECK(explanation.truth == truth.values[i]);
            }
        }
    }
}

TEST_CASE("it names the blocker, and gives each technique's own numbers") {
    Rig rig(Shapes().ground(12).line("usemtl roof").plate({0, 2, 0}, 2), sun({0, -1, 0}));
    const Explanation map = explain_at(rig, "pcf:bias=2,fit=scene", {0, 0, 0});
    CHECK(map.blocker == "'roof', 2 units away");
    CHECK(line_of(map, "Constant bias").starts_with("2 texels, 0.0118 units"));  // Of 12 m and a margin over 2048.
    CHECK(line_of(map, "Receiver behind by").ends_with("1.99 units"));
    CHECK(map.patch.value().taps.size() == 4);
    CHECK(explain_at(rig, "pcf", {3, 0, 0}).blocker == "nothing");

    CHECK(explain_at(rig, "poisson:taps=23", {0, 0, 0}).patch.value().taps.size() == 23);
    CHECK(explain_at(rig, "pcss:search_taps=9", {0, 0, 0}).patch.value().searches.size() == 9);
    CHECK_FALSE(line_of(explain_at(rig, "csm", {0, 0, 0}), "Cascade").empty());
    CHECK(line_of(explain_at(rig, "vsm", {0, 0, 0}), "Bound").starts_with("0.000"));
    CHECK(line_of(explain_at(rig, "volume", {0, 0, 0}), "Stencil count") == "1");
    rig.light() = point({0, 6, 0});
    CHECK(line_of(explain_at(rig, "shadow_map:resolution=64", {0, 0, 0}), "Cube face") == "3");
}

TEST_CASE("the cross-section is a staircase about the true slope, and bias lifts the receiver clear of it") {
    Rig rig(Shapes().ground(12), sun({1, -1, 0}));
    const auto share_behind = [](const CrossSection& cut) {
        const auto is_behind = [&](glm::vec2 stored) {
            return cut.biased.y + cut.slope * (stored.x - cut.biased.x) > stored.y;
        };
        return static_cast<double>(std::ranges::count_if(cut.stored, is_behind)) /
               static_cast<double>(cut.stored.size());
    };
    const CrossSection bare =
        explain_at(rig, "shadow_map:resolution=64,bias=0,slope_bias=0,normal_bias=0", {0, 0, 0}).section.value();
    CHECK(bare.slope == doctest::Approx(1).epsilon(0.001));
    CHECK(share_behind(bare) == doctest::Approx(0.5).epsilon(0.02));
    REQUIRE_FALSE(bare.surfaces.empty());
    for (const auto& ends : bare.surfaces) CHECK(ends[0].y == doctest::Approx(ends[0].x).epsilon(0.001));
    CHECK(share_behind(explain_at(rig, "shadow_map:resolution=64", {0, 0, 0}).section.value()) == 0);
}

TEST_CASE("from outside, maps and splits stay as the frozen camera had them") {
    Rig rig(yard());
    for (const char* spec : {"pcf", "csm", "sdsm"}) {
        rig.renderer.fit_to(std::nullopt);
        rig.look({5, 3, 6}, {0, 0, 0});
        const Report inside = rig.prepare(spec).report(0);
        rig.renderer.fit_to(rig.stage.camera(rig.size));
        rig.look({-20, 25, 3}, {0, 0, 0});
        const Report outside = rig.prepare(spec).report(0);
        CHECK(outside.frusta == inside.frusta);
        CHECK(outside.splits == inside.splits);
        CHECK(outside.frusta.back().has_value());
    }
}

TEST_CASE("a wall seen head on fills one bin of the depth histogram") {
    Rig rig(Shapes().ground(40), sun_at(40), {0, 3, 0}, {0, 0, 0});
    rig.prepare("none");
    const Histogram histogram = depth_histogram(rig.renderer.surfaces());
    CHECK(histogram.range.y == doctest::Approx(3).epsilon(0.002));
    CHECK(histogram.shares.back() == 1);
    CHECK(std::ranges::count(histogram.shares, 0.0F) == std::ssize(histogram.shares) - 1);
}

}  // namespace
}  // namespace shadowlab::test
