// Only what changed is drawn again, and the picture is the same as if everything had been.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "support/rig.hpp"
#include "techniques/registry.hpp"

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

/// But for rounding.
bool look_alike(const Image& one, const Image& other) {
    return std::ranges::equal(one.bytes, other.bytes, [](int a, int b) { return std::abs(a - b) <= 1; });
}

TEST_CASE("each change redraws only what depends on it") {
    Rig rig(yard());
    CHECK(passes_for(rig, "pcf") == "surfaces, shadow map, shade");
    CHECK(passes_for(rig, "pcf").empty());
    CHECK(passes_for(rig, "pcf:bias=3,normal_bias=1") == "shade");
    CHECK(passes_for(rig, "pcf:bias=3,bias_at=caster") == "shadow map, shade");
    rig.light() = sun_at(30);
    CHECK(passes_for(rig, "pcf") == "shadow map, shade");

    CHECK(passes_for(rig, "vsm:resolution=256") == "shadow map, blur, shade");
    CHECK(passes_for(rig, "vsm:resolution=256,bias=1,bleed_reduction=0.5") == "shade");
    rig.look({6, 5, 8}, {0, 0, 0});
    CHECK(passes_for(rig, "vsm:resolution=256") == "surfaces, shade");
}

TEST_CASE("a second pane shares the surfaces, and a wiped one draws the same pixels") {
    Rig rig(yard());
    const Image whole = rig.picture("pcf");
    Pane second(rig.renderer);
    Image half;
    const auto passes = device().record([&] {
        half = second.capture({registry().parse_spec("pcf")}, {.area = gl::Rect{{0, 0}, {320, 100}}});
    });
    CHECK(join(names_of(passes, &gl::PassRecord::name), ", ") == "shadow map, shade");
    CHECK(std::equal(half.at(0, 0), half.at(0, 100), whole.at(0, 0)));
}

TEST_CASE("casters that cannot shadow the view, or that face away, are not drawn") {
    Rig rig(Shapes().ground(300).sphere({0, 1, 0}, 1, 128).sphere({100, 1, 100}, 1, 128), sun_at(60), {0, 6, 3},
            {0, 0, 0});
    const auto passes = device().record([&] { rig.picture("shadow_map"); });
    REQUIRE(passes.size() == 3);
    for (const gl::PassRecord& pass : {passes[0], passes[1]}) {
        CHECK(pass.triangles > 0);
        CHECK(pass.triangles < rig.stage.scene()->triangle_count() * 2 / 5);
    }
    CHECK(rig.scores("shadow_map").wrong < 0.002);
}

TEST_CASE("one light that is shaded directly looks the same as through its mask") {
    Rig rig(yard());
    const Image direct = rig.picture("pcf:resolution=256");
    rig.document().lights.push_back({.intensity = 0});
    const Image masked = rig.picture("pcf:resolution=256");
    CHECK(look_alike(direct, masked));
}

TEST_CASE("a scene looks the same with a palette as with too many colours for one") {
    Rig rig(yard());
    rig.add(Shapes().sphere({2, 0.5, 3}, 0.5)).receives = false;
    const auto add_hidden_colour = [&] {
        Object& buried = rig.add(Shapes().plate({0, -0.01, 0}, 0.1));
        buried.color = glm::dvec3(0.01, 0.002, 0.005) * static_cast<double>(rig.document().objects.size());
    };
    while (rig.document().objects.size() < Palette::capacity) add_hidden_colour();
    std::ranges::reverse(rig.document().objects);  // So that the last places are the ones on show.
    const std::array specs = {"pcf:resolution=512", "projector"};
    const std::array with_palette = {rig.picture(specs[0]), rig.picture(specs[1])};
    REQUIRE(rig.renderer.surfaces().palette != nullptr);

    add_hidden_colour();
    for (size_t i = 0; i < specs.size(); ++i) CHECK(look_alike(rig.picture(specs[i]), with_palette[i]));
    CHECK(rig.renderer.surfaces().palette == nullptr);
}

TEST_CASE("a light's mask survives another light being added and removed") {
    Rig rig(yard());
    const Mask before = rig.mask("pcf:resolution=256");
    rig.document().lights.push_back(sun_at(70));
    rig.mask("pcf:resolution=256", 1);
    rig.document().lights.pop_back();
    CHECK(rig.mask("pcf:resolution=256").distance_to(before) == 0);
}

TEST_CASE("time moves lights and casters, and scrubbing back restores the picture") {
    Rig rig(Shapes().ground(12), sun({0, -1, 0}), {0, 9, 9});
    rig.add(Shapes().plate({3, 2, 0}, 1)).spin = {0, 90, 0};
    const Mask start = rig.mask("pcf");
    rig.document().time = 1;
    CHECK(rig.at("pcf", {0, 0, -3}) == 0);
    CHECK(rig.at("pcf", {3, 0, 0}) == 1);
    CHECK(rig.document().period() == 4);
    rig.document().time = 0;
    CHECK(rig.mask("pcf").distance_to(start) == 0);

    rig.light() = {.direction = {1, -1, 0}, .orbit = 45};
    rig.document().time = 2;
    CHECK(glm::distance(rig.stage.light(0).direction, {0, -1, -1}) < 1e-9);
    rig.stage.edit_light(0, [](Light& light) { light.direction = {2, -1, 0}; });
    CHECK(glm::distance(rig.stage.light(0).direction, {2, -1, 0}) < 1e-9);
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

TEST_CASE("clearing a layer of depth reaches all of it, and nothing else") {
    gl::Device& gpu = device();
    for (const GLenum format : {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT32F}) {
        for (const int side : {5, 64, 101}) {
            const gl::Texture map({format, glm::ivec2(side), 3});
            const auto clear = [&](int layer, float depth) {
                gl::Pass(gpu, "clear", {.depth = &map, .layer = layer}, {.depth_write = true}).clear_depth(depth);
            };
            const auto count = [&](int layer, float depth) {
                return std::ranges::count(map.read<float>(GL_DEPTH_COMPONENT, GL_FLOAT, layer), depth);
            };
            for (int layer = 0; layer < 3; ++layer) clear(layer, 0);
            clear(1, 1);
            CHECK(count(0, 0) + count(1, 1) + count(2, 0) == 3 * side * side);
        }
    }
}

}  // namespace
}  // namespace shadowlab::test
