// The window's state, with no window.
#include <doctest/doctest.h>

#include <algorithm>
#include <utility>

#include "cli/inputs.hpp"
#include "core/error.hpp"
#include "document/command_line.hpp"
#include "support/shapes.hpp"
#include "support/system.hpp"
#include "techniques/registry.hpp"
#include "ui/loading.hpp"
#include "ui/navigation.hpp"
#include "ui/session.hpp"
#include "ui/viewport.hpp"

namespace shadowlab::test {
namespace {

Document reopened(const Stage& stage) {
    const std::vector<std::string> words = arguments_for(stage);
    std::vector<const char*> argv = {"shadowlab"};
    for (const std::string& word : words) argv.push_back(word.c_str());
    return cli::open_stage(*cli::parse_arguments(static_cast<int>(argv.size()), argv.data())).document;
}

TEST_CASE("undo and redo step through the work, and leave the camera alone") {
    ui::Session session(Stage::open(""));
    const Document start = session.document();
    session.put(0, registry().parse_spec("vsm:kernel=9"));
    session.record_history();
    session.document().lights.push_back(ui::make_light(session.stage));
    session.light = 1;
    ui::orbit(session.document().camera, {0.1, 0});
    const Document end = session.document();

    session.undo(-1);
    CHECK(session.document().lights == start.lights);
    CHECK(session.light == 0);
    session.undo(-1);
    CHECK_FALSE(session.has_unsaved_work());
    CHECK(session.document().camera == end.camera);
    session.undo(1);
    session.undo(1);
    CHECK(session.document() == end);

    session.undo(-1);
    session.copy_to_other_panes();  // New work drops what could have been redone.
    session.undo(1);
    CHECK(session.document().lights == start.lights);
    CHECK(session.document().panes[1].settings.spec() == "vsm:kernel=9");
}

TEST_CASE("each technique keeps its settings in each pane") {
    ui::Session session(Stage::open(""));
    session.put(0, registry().parse_spec("pcf:kernel=7"));
    session.switch_technique(0, registry().find("volume"));
    session.switch_technique(1, registry().find("pcf"));
    session.switch_technique(0, registry().find("pcf"));
    CHECK(session.document().panes[0].settings.spec() == "pcf:kernel=7");
    CHECK(session.document().panes[1].settings.spec() == "pcf");
}

TEST_CASE("the copied command line opens the same set-up") {
    const Scratch scratch;
    const fs::path model = scratch.write("it's a yard.obj", yard().text());
    for (const std::string& name : {std::string("courtyard"), model.string()}) {
        ui::Session session(Stage::open(name));
        Document& document = session.document();
        CHECK(reopened(session.stage) == document);

        ui::orbit(document.camera, {0.3, 0.1});
        document.objects.back().casts = !document.objects.back().casts;
        document.panes = {{registry().parse_spec("evsm:layout=sdsm,bias=0.123"), "moments"}};
        document.lights.push_back({.type = LightType::spot, .position = {1, 2, 3}, .shadows = false});
        CHECK(reopened(session.stage) == document);

        session.save(scratch / "two lights.toml");
        document.lights.pop_back();
        CHECK(reopened(session.stage) == document);
    }

    Stage lesson = Stage::open("acne");
    lesson.document.lights[0].size = 3;
    lesson.save(scratch / "edited step.toml");
    CHECK(reopened(lesson) == lesson.document);
    CHECK(
        contains(shell("printf '%s\\n' " + command_line_for(Stage::open(model.string()))).out, model.string() + "\n"));
}

TEST_CASE("on a display of twice the density, the picture fills its area and a click finds its pixel") {
    const ui::Session session(Stage::open(""));
    const ui::Viewport viewport{{{0, 20}, {400, 300}}, {800, 600}};
    CHECK(viewport.shown_pixels(session, 1) == gl::Rect{{400, 0}, {400, 600}});
    const ui::Probe probe = viewport.locate(session, {300.25F, 120.25F});
    CHECK(probe.pane == 1);
    CHECK(ui::pixel_at(probe.place, viewport.picture_size(session)) == glm::ivec2(600, 399));
}

TEST_CASE("a model is added in the background, and a failed load changes nothing") {
    const Scratch scratch;
    ui::Session session(Stage::open("tabletop"));
    ui::Loading loading(session, {});
    const auto add = [&](const std::string& text) {
        loading.add(scratch.write("extra.obj", text));
        REQUIRE(eventually([&] { return loading.finish(); }));
        return session.document().objects.size();
    };
    CHECK(add("f 1 2 3\n") == 2);
    CHECK(session.messages.all().back().kind == ui::Message::Kind::error);
    CHECK(add(Shapes().line("mtllib gone.mtl").ground(1).text()) == 3);
    CHECK(contains(session.messages.all().back().text, "gone.mtl"));
    CHECK(session.has_unsaved_work());
}

TEST_CASE("work that is done while a scene loads is asked about again") {
    ui::Session session(Stage::open("tabletop"));
    std::function<void()> asked;
    ui::Loading loading(session, [&](std::function<void()> action) { asked = std::move(action); });
    loading.open("room");
    std::exchange(asked, {})();
    session.document().lights[0].size = 3;
    REQUIRE(eventually([&] { return loading.finish(); }));
    CHECK(session.title() == "tabletop.toml*");
    asked();
    CHECK(session.title() == "room.toml");
}

TEST_CASE("a file that an editor saves is reloaded, unless that would lose work; and then it is not to be saved over") {
    const Scratch scratch;
    const auto type = [&](const char* line) {
        return scratch.write("a.toml", std::string("[[object]]\nshape = 'ground'\n") + line);
    };
    ui::Session session(Stage::open(type("").string()));
    ui::Loading loading(session, {});
    ui::orbit(session.document().camera, {0.1, 0});
    const CameraSetup looking = session.document().camera;
    type("scale = 2");
    REQUIRE((loading.follow_file() && eventually([&] { return loading.finish(); })));
    CHECK((session.document().objects[0].scale.x == 2 && !session.stage.is_file_ahead()));

    CHECK(session.document().camera == looking);

    const auto draw = [&] {
        if (session.document().objects[0].scale.x == 30) throw Error("too large to draw");
    };
    session.draw_or_revert(draw);
    type("scale = 30");
    REQUIRE((loading.follow_file() && eventually([&] { return loading.finish(); })));
    session.draw_or_revert(draw);
    CHECK((session.document().objects[0].scale.x == 2 && session.stage.is_file_ahead() && !loading.follow_file()));

    session.document().lights[0].size = 3;
    type("scale = 2.5");
    CHECK((loading.follow_file() && !loading.current() && session.stage.is_file_ahead()));
    CHECK(contains(failure_of([&] { arguments_for(session.stage); }), "a.toml has changed on disk"));
}

TEST_CASE("looking from outside, or from the light, comes back to the same camera") {
    ui::Session session(Stage::open(""));
    const CameraSetup inside = session.document().camera;
    session.toggle_outside();
    CHECK(session.document().camera != inside);
    session.look_from_light();
    CHECK(glm::dot(session.stage.camera({4, 3}).forward(), session.document().lights[0].forward()) > 0.9999F);
    session.toggle_outside();
    CHECK(session.document().camera == inside);
}

}  // namespace
}  // namespace shadowlab::test
