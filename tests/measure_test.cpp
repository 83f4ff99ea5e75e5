// Tuning, sweeps, shimmer, differences and exports.
#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "core/error.hpp"
#include "frame/snapshot.hpp"
#include "measure/comparison.hpp"
#include "measure/formats.hpp"
#include "measure/svg.hpp"
#include "measure/sweep.hpp"
#include "measure/tuner.hpp"
#include "support/rig.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::test {
namespace {

const Progress unwatched = [](double) {};

Shapes random_scene(std::mt19937& random) {
    std::uniform_real_distribution<double> any(-4, 4);
    Shapes shapes = Shapes().ground(12);
    for (int i = 0; i < 5; ++i) {
        const glm::dvec3 foot{any(random), 0, any(random)};
        const glm::dvec3 size = glm::abs(glm::dvec3{any(random), any(random), any(random)}) / 2.0 + 0.03;
        shapes.box(foot, foot + size).sphere({any(random), 0.6, any(random)}, 0.6);
    }
    return shapes;
}

double best_on_grid(Judge& judge, Settings settings) {
    double best = 1;
    for (const double bias : {0.0, 0.05, 0.15, 0.4, 1.0, 2.0, 5.0}) {
        for (const double slope : {0.0, 0.1, 0.25, 0.5, 1.0, 2.0}) {
            for (const double normal : {0.0, 0.1, 0.25, 0.5, 1.0}) {
                settings.set("bias", to_text(bias));
                settings.set("slope_bias", to_text(slope));
                settings.set("normal_bias", to_text(normal));
                best = std::min(best, judge.score(settings).error);
            }
        }
    }
    return best;
}

TEST_CASE("from no bias and from far too much, tuning ends within a tenth of the best on a grid") {
    std::mt19937 random(5);
    for (const Light& light : each_light_type()) {
        Rig rig(random_scene(random), light);
        Judge judge(device(), rig.stage, rig.size, 0);
        for (const std::string base : {"shadow_map:resolution=256,", "pcf:resolution=256,plane_bias=false,"}) {
            const double best = best_on_grid(judge, registry().parse_spec(base));
            for (const std::string& start : {no_bias, std::string("bias=100,slope_bias=20,normal_bias=20")}) {
                INFO(base, start, " under a ", name_of(light.type));
                CHECK(tune(judge, registry().parse_spec(base + start), unwatched).after.error < 1.1 * best);
            }
        }
    }
}

TEST_CASE("tuning never ends worse than it began, and its scores are true") {
    Rig rig(yard());
    rig.size = {120, 80};
    Judge judge(device(), rig.stage, rig.size, 0);
    for (const std::string& id : filters()) {
        CAPTURE(id);
        const Tuning tuning = tune(judge, registry().parse_spec(id + ":resolution=128"), unwatched);
        CHECK(tuning.after.error <= tuning.before.error);
        CHECK(rig.scores(tuning.tuned.spec()).error == doctest::Approx(tuning.after.error).epsilon(1e-9));
    }
    const Tuning moments = tune(judge, registry().parse_spec("vsm:resolution=128,min_variance=0.01"), unwatched);
    CHECK(moments.tuned.number("min_variance") < 1e-3);
    CHECK(contains(failure_of([&] { tune(judge, registry().parse_spec("volume"), unwatched); }), "no bias"));
}

TEST_CASE("a range of heights scores the sun at each of them, and tuning can be cancelled") {
    Rig rig(yard());
    Judge judge(device(), rig.stage, rig.size, 0, {15, 60});
    double sum = 0;
    for (const double height : {15, 60}) {
        rig.light() = sun_at(height);
        sum += rig.scores("shadow_map:resolution=256").error;
    }
    const Settings settings = registry().parse_spec("shadow_map:resolution=256");
    CHECK(judge.score(settings).error / (sum / 2) == doctest::Approx(1).epsilon(0.01));
    CHECK(failure_of([&] { tune(judge, settings, [](double) { throw Error("stop"); }); }) == "stop");
}

TEST_CASE("with every bias off the error is acne, and with a large constant one it is leak") {
    Stage courtyard = Stage::open("courtyard");
    Judge judge(device(), courtyard, {640, 360}, 0);
    const Settings settings = registry().parse_spec("pcf:resolution=512," + no_bias);
    const Parameter& bias = settings.technique().parameter("bias");
    const Sweep result = sweep(judge, settings, bias, {0, 10}, unwatched);
    CHECK(result.points[0].second.leak < result.points[0].second.acne / 10);
    CHECK(result.points[1].second.acne < result.points[1].second.leak / 10);
    CHECK(result.csv().starts_with("bias,error,wrong,false_shadow,missing_shadow,acne,leak\r\n0,"));
}

TEST_CASE("only maps that follow the camera shimmer") {
    Rig rig(yard(), sun_at(40), {3, 2, 5});
    rig.prepare("none");
    Comparison comparison(rig.renderer, rig.stage, 0);
    const auto shimmer = [&](const char* spec) {
        return comparison.measure(registry().parse_spec(spec), false).shimmer;
    };
    const double crawling = shimmer("csm:resolution=256,stabilize=false");
    CHECK(crawling > 0.001);
    CHECK(shimmer("csm:resolution=256") < crawling / 10);
    for (const char* still : {"pcf:resolution=256,fit=scene", "volume", "reference"}) CHECK(shimmer(still) == 0);
}

TEST_CASE("the difference from the reference is the error, where that is scored") {
    Rig rig(Shapes().ground(40).plate({0, 6, 0}, 2), sun({0, -1, 0}), {0, 5, 0}, {0, 0, 0});
    rig.document().panes = {{registry().parse_spec("pcf:resolution=64"), "difference"},
                            {registry().parse_spec("reference")}};
    const Image difference = Snapshot{.size = rig.size}.take(rig.renderer, rig.stage);
    CHECK(difference == rig.picture("pcf:resolution=64", "error"));
    CHECK(difference != rig.picture("pcf:resolution=64", "difference"));  // From itself.
}

TEST_CASE("supersampling gives a hard edge its coverage") {
    Rig rig(Shapes().ground(40).plate({0, 6, 0}, 2), sun({0, -1, 0}), {0, 5, 0}, {0, 0, 0});
    rig.document().panes = {{registry().parse_spec("volume"), "mask"}};
    const Image image = Snapshot{.size = {30, 20}, .supersampling = 8}.take(rig.renderer, rig.stage);
    REQUIRE(image.size == glm::ivec2(30, 20));
    double shadow = 0;
    for (const int value : image.bytes) shadow += 1 - value / 255.0;
    CHECK(shadow == doctest::Approx(std::pow(20 / (5 * std::tan(glm::radians(22.5))), 2)).epsilon(0.02));
    CHECK(contains(failure_of([] { Snapshot{.size = {4000, 10}, .supersampling = 3}.check(); }), "8192"));
}

TEST_CASE("users' text stays text") {
    CHECK(csv_row({"a,b", "say \"hi\"", "=1+1", "-2.5"}) == "\"a,b\",\"say \"\"hi\"\"\",'=1+1,-2.5\r\n");
    CHECK(escape_markup("<b a=\"&\">") == "&lt;b a=&quot;&amp;&quot;&gt;");
    const std::string svg = to_svg({.x_label = "<x>", .spots = {{"<y>", {1, 1}}}}, "<z>");
    for (const std::string name : {"x", "y", "z"}) {
        CHECK(contains(svg, "&lt;" + name + "&gt;"));
        CHECK_FALSE(contains(svg, "<" + name + ">"));
    }
    CHECK(base64("f") + base64("fo") + base64("foo\xFF") == "Zg==Zm8=Zm9v/w==");
}

TEST_CASE("any plot stays inside its frame") {
    std::mt19937 random(9);
    std::uniform_real_distribution<double> power(-6, 6);
    for (int round = 0; round < 200; ++round) {
        Plot plot{.logarithmic = {round % 2 == 0, round % 3 == 0}, .curves = {{"a", glm::vec3(1)}}};
        for (int i = 0; i < round % 7; ++i) {
            const glm::dvec2 point{std::pow(10, power(random)), i == 1 ? 0 : std::pow(10, power(random))};
            plot.curves[0].points.push_back(point);
            plot.spots.push_back({"spot", point});
        }
        for (const Drawing::Line& line : lay_out(plot, {400, 300}, 15).lines) {
            for (const glm::vec2& point : line.points)
                REQUIRE(point == glm::clamp(point, glm::vec2(0), glm::vec2(400, 300)));
        }
    }
}

}  // namespace
}  // namespace shadowlab::test
