// Every variant of every shader is strict GLSL 4.50. Those that are compiled here are validated on the way out, by
// support/main.cpp; the rest are too many to compile, and are validated directly.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "support/rig.hpp"
#include "support/validation.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::test {
namespace {

/// The defaults, and each other position of each switch and choice. Those that need cascades are given them.
std::vector<std::string> variants_of(const Technique& technique) {
    const std::string base = technique.id + (Settings(technique).has("resolution") ? ":resolution=64" : ":");
    std::vector<std::string> specs = {base};
    for (const Parameter& parameter : technique.parameters) {
        std::vector<std::string> values = names_of(parameter.options, &Option::id);
        if (const bool* on = std::get_if<bool>(&parameter.initial)) values = {to_text(!*on)};
        const char* needs = parameter.group == "Cascades" ? ",layout=cascades" : "";
        for (const std::string& value : values)
            specs.push_back(fmt::format("{}{},{}={}", base, needs, parameter.key, value));
    }
    return specs;
}

TEST_CASE("every switch of every technique, under every light, gives valid GLSL") {
    std::vector<gl::Shader> shaders;
    for (const Light& light : each_light_type()) {
        Rig rig(yard(), light);
        rig.size = {32, 32};
        for (const Technique& technique : registry().all()) {
            for (const std::string& spec : variants_of(technique)) {
                shaders.push_back(gl::Shader("frame/mask.glsl").include("TECHNIQUE", rig.prepare(spec).shader(0)));
            }
        }
    }
    CHECK(validate(shaders) == "");
}

TEST_CASE("every view of every technique shows something of its own") {
    Light wide = sun_at(40);
    wide.size = 3;
    Rig rig(yard(), wide);
    rig.size = {96, 64};
    for (const Technique& technique : registry().all()) {
        const std::string spec = variants_of(technique).front();
        std::vector<Image> seen = {rig.picture(spec)};
        for (const View& view : technique.id == "pcf" ? views_of(technique) : technique.views) {
            INFO(technique.id, " as ", view.id);
            const Image image = rig.picture(spec, view.id);
            CHECK(std::ranges::count(seen, image) == (view.id == "shaded" ? 1 : 0));
            CHECK(std::ranges::max(image.bytes) - std::ranges::min(image.bytes) > 40);
            seen.push_back(image);
        }
    }
}

TEST_CASE("a layered view shows all its layers, or any one") {
    Rig rig(yard(), each_light_type()[2]);
    const std::string spec = "convolution:resolution=64,terms=4";
    CHECK(rig.prepare(spec, "map").report(0).layers == 6);
    CHECK(rig.prepare(spec, "moments").report(0).layers == 12);
    CHECK(rig.picture(spec, "map", {.layer = 3}) != rig.picture(spec, "map", {.layer = 0}));
    CHECK(rig.picture(spec, "map", {.layer = 3}) != rig.picture(spec, "map"));
}

TEST_CASE("the checks themselves catch what they are for") {
    CHECK(contains(validate({gl::Shader("frame/sky.glsl")}), "nothing sets ray_from_ndc"));
    CHECK(contains(validate({gl::Shader("frame/views.glsl").define("SHOW", "no_such_view")}), "no_such_view"));
    CHECK(contains(
        failure_of([] { device().program_for(gl::Shader("frame/views.glsl").define("SHOW", "nothing"), true); }),
        "glsl/frame/views.glsl"));
    glBindTexture(GL_NONE, 0);
    CHECK(contains(failure_of([] { device().check(); }), "OpenGL error"));
}

}  // namespace
}  // namespace shadowlab::test
