// SPECs, scene files and overrides.
#include <doctest/doctest.h>

#include <random>
#include <set>

#include "document/bundled.hpp"
#include "document/scene_file.hpp"
#include "document/stage.hpp"
#include "support/random_settings.hpp"
#include "support/shapes.hpp"
#include "support/system.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::test {
namespace {

const std::string one_object = "[[object]]\nmesh = 'box.obj'\n";

Document read(const std::string& text, const Scratch& scratch = {}) {
    scratch.write("box.obj", Shapes().box({0, 0, 0}, {1, 2, 1}).text());
    return read_scene_file(scratch.write("scene.toml", text)).document;
}

TEST_CASE("every technique describes itself fully, and its defaults are valid") {
    for (const Technique& technique : registry().all()) {
        CAPTURE(technique.id);
        CHECK_FALSE(technique.title.empty());
        CHECK(technique.summary.ends_with('.'));
        std::set<std::string> keys = {"technique", "view"};
        for (const Parameter& parameter : technique.parameters) {
            CHECK(keys.insert(parameter.key).second);
            CHECK_FALSE(parameter.help.empty());
            CHECK(parameter.parse(to_text(parameter.initial)) == parameter.initial);
        }
    }
}

TEST_CASE("any settings survive a trip through their SPEC") {
    std::mt19937 random(1);
    for (int i = 0; i < 300; ++i) {
        const Settings settings = random_settings(random);
        CHECK(registry().parse_spec(settings.spec()) == settings);
    }
    CHECK(registry().parse_spec(" PCF : Kernel = 5 , shape=Box,").spec() == "pcf:shape=box,kernel=5");
}

TEST_CASE("a wrong SPEC names the nearest right one") {
    const auto complaint = [](const char* spec) { return failure_of([&] { registry().parse_spec(spec); }); };
    CHECK(contains(complaint("shadowmap"), "did you mean 'shadow_map'"));
    CHECK(contains(complaint("pcf:kernal=3"), "did you mean 'kernel'"));
    CHECK(contains(complaint("pcf:layout=cascade"), "did you mean 'cascades'"));
    CHECK(contains(complaint("pcf:resolution=99999"), "nearest valid value is 8192"));
    CHECK(contains(complaint("pcf:kernel=2.4"), "nearest valid value is 2"));
    CHECK(contains(complaint("pcf:bias=nan"), "needs a number"));
    CHECK(contains(complaint("pcf:bias"), "key=value"));
}

TEST_CASE("a saved scene reopens as the same document, from any folder") {
    const Scratch scratch;
    std::mt19937 random(2);
    std::uniform_real_distribution<double> any(-1e6, 1e6);
    const auto vector = [&] { return glm::dvec3{any(random), any(random), any(random)}; };
    Document document = read(one_object, scratch);
    document.objects.push_back(
        {scratch.write("odd \"name\" é.obj", "f"), vector(), vector(), vector(), glm::dvec3(0.1), false, false});
    document.objects.emplace_back();
    document.camera = {vector(), vector(), 33.3, 0.1, 250};
    document.lights.push_back({LightType::spot, vector(), vector(), 0.3, 45, {0.1, 0.2, 0.3}, 2, false, 15});
    for (int i = 0; i < 20; ++i) document.panes.push_back({random_settings(random), "error"});

    const fs::path elsewhere = scratch.write("deep/down/saved.toml", "");
    write_scene_file(elsewhere, {document});
    CHECK(read_scene_file(elsewhere).document == document);
    CHECK(contains(read_text(elsewhere), "\"../../box.obj\""));
}

TEST_CASE("a scene file may be typed loosely") {
    const Scratch scratch;
    const Document tidy =
        read("[[light]]\ntype = 'sun'\nsize = 2.0\n" + one_object + "scale = [2.0, 2.0, 2.0]\n", scratch);
    CHECK(read("\xEF\xBB\xBF[Light]\r\nType = 'Sun'\r\nsize = 2\r\n" + one_object + "SCALE = 2\r\n", scratch) == tidy);
}

TEST_CASE("a mistake in a scene file names the file, the line and the cure") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"[camera]\nfvo = 3\n", "scene.toml:2: unknown camera key 'fvo'; did you mean 'fov'"},
        {"[camera]\neye = [1, 2]\n", ":2: eye needs three numbers"},
        {"[camera]\neye = [1, 2, 3]\ntarget = [1, 2, 3]\n", ":3: the camera's eye is at its target"},
        {"[camera]\nnear = 5\nfar = 1\n", ":3: far must be greater"},
        {"[[light]]\ntype = 'spott'\n", ":2: unknown light type 'spott'; did you mean 'spot'"},
        {"[[light]]\ndirection = [0, 0, 0]\n", ":2: a light's direction cannot be zero"},
        {"[[light]]\ntype = 'point'\n", ":2: a spot or point light needs a position"},
        {"[[light]]\nsize = nan\n", ":2: size needs a number"},
        {"[[pane]]\ntechnique = 'pcf'\nresolution = 3\n", ":3: resolution cannot be 3"},
        {"[[object]]\nmesh = 'gone.obj'\n", ":2: there is no mesh file"},
        {"version = 2\nnew_thing = 1\n", "update shadowlab"},
        {"[camera\n", ":1: not valid TOML"},
    };
    for (const auto& entry : cases) {
        const std::string message = failure_of([&] { read(entry.first + one_object); });
        CHECK_MESSAGE(contains(message, entry.second), message);
    }
}

TEST_CASE("overrides reach any value, and are checked like a file") {
    const Scratch scratch;
    const Document before = read(one_object, scratch);
    const Document after =
        with_overrides(before, {"light.0.size=2", "camera.eye=1,2,3", "object.0.casts=false", "pane.0.technique=vsm",
                                "light.1.type=point", "light.1.position=[0, 5, 0]"});
    CHECK(after.lights[0].size == 2);
    CHECK(after.lights[1].position == glm::dvec3(0, 5, 0));
    CHECK(after.camera.eye == glm::dvec3(1, 2, 3));
    CHECK_FALSE(after.objects[0].casts);
    CHECK(after.panes[0].settings.spec() == "vsm:resolution=512");
    CHECK(contains(failure_of([&] { with_overrides(before, {"light.0.sise=2"}); }), "did you mean 'size'"));
    CHECK(contains(failure_of([&] { with_overrides(before, {"light.4.size=2"}); }), "N from 0 to 0"));
}

TEST_CASE("a bare model is framed and stood on a ground") {
    const Scratch scratch;
    const Stage stage =
        Stage::open(scratch.write("tower.obj", Shapes().box({700, 50, 0}, {702, 60, 2}).text()).string());
    REQUIRE(stage.document.objects.size() == 2);
    CHECK(stage.document.objects[1].position.y == doctest::Approx(50).epsilon(1e-3));
    for (const glm::vec3& corner : stage.scene()->caster_bounds.corners()) {
        const glm::vec4 clip = stage.camera({400, 300}).clip_from_world() * glm::vec4(corner, 1);
        CHECK(std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w);
    }
}

TEST_CASE("every bundled scene opens without a warning") {
    REQUIRE_FALSE(bundled_names().empty());
    for (const std::string& name : bundled_names()) CHECK(Stage::open(name).warnings().empty());
}

}  // namespace
}  // namespace shadowlab::test
