// Only what changed is drawn again, and the picture is the same as if everything had been.
#include <doctest/doctest.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "support/random_settings.hpp"
#include "support/rig.hpp"

namespace shadowlab::test {
namespace {

/// The names of the passes that it takes to show a picture, each once.
std::string passes_for(Rig& rig, const std::string& spec) {
    std::vector<std::string> names;
    for (const gl::PassRecord& pass : device().record([&] { rig.picture(spec); })) {
        if (std::ranges::count(names, pass.name) == 0) names.push_back(pass.name);
    }
    return join(names, ", ");
}

Image from_nothing(const Rig& rig, const PaneSetup& setup) {
    Renderer renderer(device(), Tracing::wait);
    renderer.update(rig.stage, rig.size);
    return Pane(renderer).capture(setup);
}

TEST_CASE("each change redraws only what depends on it") {
    Rig rig(yard());
    CHECK(passes_for(rig, "pcf") == "surfaces, shadow map, sky, shade");
    CHECK(passes_for(rig, "pcf").empty());
    CHECK(passes_for(rig, "pcf:bias=3,normal_bias=1") == "shade");
    CHECK(passes_for(rig, "pcf:bias=3,bias_at=caster") == "shadow map, shade");
    rig.light() = sun_at(30);
    CHECK(passes_for(rig, "pcf") == "shadow map, shade");

    CHECK(passes_for(rig, "vsm:resolution=256") == "shadow map, blur, shade");
    CHECK(passes_for(rig, "vsm:resolution=256,bias=1,bleed_reduction=0.5") == "shade");
    rig.look({6, 5, 8}, {0, 0, 0});
    CHECK(passes_for(rig, "vsm:resolution=256") == "surfaces, sky, shade");
}

TEST_CASE("a second pane shares the surfaces, and a wiped one draws the same pixels") {
    Rig rig(yard());
    const Image whole = rig.picture("pcf");
    Pane second(rig.renderer);
    Image half;
    for (const gl::PassRecord& pass : device().record([&] {
             half = second.capture({registry().parse_spec("pcf")}, {.area = gl::Rect{{0, 0}, {320, 100}}});
         })) {
        CHECK(pass.name != "surfaces");
    }
    CHECK(std::equal(half.at(0, 0), half.at(0, 100), whole.at(0, 0)));
}

TEST_CASE("casters that cannot shadow the view, or that face away, are not drawn") {
    Rig rig(Shapes().ground(300).sphere({0, 1, 0}, 1, 128).sphere({100, 1, 100}, 1, 128), sun_at(60), {0, 6, 3},
            {0, 0, 0});
    for (const gl::PassRecord& pass : device().record([&] { rig.picture("shadow_map"); })) {
        CHECK(pass.triangles < rig.stage.scene()->triangle_count() * 2 / 5);
    }
    CHECK(rig.scores("shadow_map").wrong < 0.002);
}

TEST_CASE("one light that is shaded directly looks the same as through its mask") {
    Rig rig(yard());
    const Image direct = rig.picture("pcf:resolution=256");
    rig.document().lights.push_back({.intensity = 0});
    const Image masked = rig.picture("pcf:resolution=256");
    CHECK(std::ranges::equal(direct.bytes, masked.bytes, [](int a, int b) { return std::abs(a - b) <= 1; }));
}

TEST_CASE("a light's mask survives another light being added and removed") {
    Rig rig(yard());
    const Mask before = rig.mask("pcf:resolution=256");
    rig.document().lights.push_back(sun_at(70));
    rig.mask("pcf:resolution=256", 1);
    rig.document().lights.pop_back();
    CHECK(rig.mask("pcf:resolution=256").distance_to(before) == 0);
}

TEST_CASE("colours are sRGB, and shadows keep only the ambient light") {
    Rig rig(Shapes().ground(12).plate({0, 2, 0}, 2), sun({0, -1, 0}));
    const glm::ivec2 shade = rig.pixel_of({0, 0, 0});
    const int shadowed = rig.picture("pcf").at(shade.x, shade.y)[1];
    rig.light().intensity = 0;
    CHECK(rig.picture("none").at(shade.x, shade.y)[1] == shadowed);

    // Twice the reflectance is 2^(1/2.4) times the sRGB value, once its offset is allowed for.
    const auto value_for = [&](double grey) {
        rig.document().objects[0].color = glm::dvec3(grey);
        return rig.picture("none").at(shade.x, shade.y)[1] / 255.0 + 0.055;
    };
    CHECK(value_for(0.95) / value_for(0.475) == doctest::Approx(std::pow(2, 1 / 2.4)).epsilon(0.012));
}

TEST_CASE("a setting past the memory budget is refused with the figure, and the last one still works") {
    Rig rig(yard(), point({0, 3, 0}));
    const Image before = rig.picture("evsm:resolution=128");
    const std::string message = failure_of([&] { rig.picture("evsm:resolution=8192"); });
    CHECK(contains(message, "7.5 GiB"));
    CHECK(contains(message, format_bytes(limits::pane_bytes)));
    CHECK(rig.picture("evsm:resolution=128") == before);
}

void change_something(Rig& rig, PaneSetup& setup, std::mt19937& random) {
    const Technique& technique = setup.settings.technique();
    const std::vector<View> views = views_of(technique);
    std::vector<Light>& lights = rig.document().lights;
    const auto step = static_cast<double>(random() % 100) / 50;
    switch (random() % 9) {
        case 0: setup = {random_settings(random)}; break;
        case 1: setup.view = views[random() % views.size()].id; break;
        case 2: lights.back() = each_light_type()[random() % 3].turned(step, {0, 0, 1}); break;
        case 3: lights.resize(1 + random() % 2, sun_at(20)); break;
        case 4: rig.look({5 - 4 * step, 6 - step, 9}, {0, 0, 0}); break;
        case 5: rig.size = {40 + random() % 60, 30 + random() % 40}; break;
        case 6: rig.document().objects.back().position.x = step; break;
        default:
            if (technique.parameters.empty()) break;
            const Parameter& parameter = technique.parameters[random() % technique.parameters.size()];
            setup.settings.set(parameter.key, to_text(random_value(parameter, random)));
    }
    if (setup.settings.has("resolution") && setup.settings.whole("resolution") > 160)
        setup.settings.set("resolution", "97");
    if (setup.settings.has("refresh")) setup.settings.set("refresh", "1");
}

TEST_CASE("after any run of changes the picture is that of a fresh start, and nothing is leaked") {
    device();
    const size_t bytes_before = gl::usage.bytes;
    {
        std::mt19937 random(11);
        Rig rig(yard());
        rig.size = {64, 48};
        rig.add(Shapes().box({0, 2, 0}, {1, 2.5, 1}));
        PaneSetup setup{registry().parse_spec("pcf:resolution=128")};
        for (int step = 0; step < 150; ++step) {
            change_something(rig, setup, random);
            INFO("step ", step, ": ", setup.settings.spec(), " as ", setup.view);
            const Image kept_up = rig.picture(setup.settings.spec(), setup.view);
            REQUIRE(kept_up == from_nothing(rig, setup));
        }
    }
    CHECK(gl::usage.bytes == bytes_before);
}

}  // namespace
}  // namespace shadowlab::test
