// Every bundled lesson is held to its claims, and the format to what the manual says of it.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "document/bundled.hpp"
#include "frame/snapshot.hpp"
#include "measure/comparison.hpp"
#include "measure/slide.hpp"
#include "measure/verdicts.hpp"
#include "platform/fonts.hpp"
#include "support/rig.hpp"
#include "ui/session.hpp"

namespace shadowlab::test {
namespace {

const std::string lesson_file = R"(version = 1
# Written for week 3.
[lesson]
title = "Gaps # and all"

[[light]]
direction = [1, -1, 0]  # From the west.
[[light]]
direction = [0, -1, 1]

[[object]]
mesh = "bundled:toys.obj"

# The first step.
[[step]]
title = "One"
text = """
Two lines,
joined.

# A new paragraph."""
panes = ["pcf:kernel=5", "reference"]
view = "mask"
controls = ["kernel", "light.size"]
claims = ["error < 0.5 * pane.1.error"]
camera.fov = 30
light.0.size = 2

[[step]]
light.0 = "none"
time = 3
)";

void for_each_step(const std::function<void(const Stage&)>& visit) {
    for (const Bundled& lesson : bundled_lessons()) {
        Stage stage = Stage::open(lesson.name);
        for (size_t step = 1; step <= stage.lesson().steps.size(); ++step) {
            INFO(lesson.name, ", step ", step);
            stage.go_to_step(step);
            visit(stage);
        }
    }
}

TEST_CASE("every claim of every lesson holds") {
    Renderer renderer(device(), Tracing::wait);
    for_each_step([&](const Stage& stage) {
        for (const Verdict& verdict : judge_claims(renderer, stage, {640, 360}))
            CHECK_MESSAGE(verdict.holds, verdict.claim, ", but ", verdict.measured);
    });
}

TEST_CASE("every lesson makes claims, and every step has words, labels and controls that do something") {
    CHECK(bundled_lessons().size() >= 20);
    for (const Bundled& bundled : bundled_lessons()) {
        const Lesson lesson = read_scene_file(bundled.file).lesson;
        CHECK(std::ranges::any_of(lesson.steps, [](const Step& step) { return !step.claims.empty(); }));
    }
    for_each_step([](const Stage& stage) {
        const Step& step = *stage.step();
        CHECK((!step.title.empty() && !step.text.empty() && step.labels.size() == stage.document.panes.size()));
        CHECK((!step.has(Aid::play) || stage.document.period() > 0));
        for (const Control& control : step.controls) {
            if (control.panes.empty()) continue;
            const Settings& settings = stage.document.panes[control.panes.front()].settings;
            const Parameter& parameter = settings.technique().parameter(control.key);
            CHECK(parameter.why_idle({settings, stage.document.lights, *stage.scene()}) == "");
        }
    });
}

TEST_CASE("a step's inspector has the same kind of pixel to explain in a window of any shape") {
    Renderer renderer(device(), Tracing::wait);
    Shadows shadows(renderer);
    for_each_step([&](const Stage& stage) {
        if (!stage.step()->inspected) return;
        std::set<std::string> kinds;
        for (const glm::ivec2 size : {glm::ivec2(890, 775), {1024, 540}, {1280, 480}, {1920, 760}}) {
            renderer.update(stage, size);
            shadows.update(stage.document.panes.front().settings, "mask");
            const glm::vec4 clip = stage.to_clip(*stage.step()->inspected, size);
            const glm::ivec2 pixel = ui::pixel_at(share_of_picture(clip / clip.w), size);
            const float seen = shadows.masks(0).read<float>(GL_RED, GL_FLOAT, 0, pixel, {1, 1}).front();
            kinds.insert(seen == 1 ? "lit" : (seen == 0 ? "dark" : "between"));
        }
        CHECK(kinds.size() == 1);
        CHECK_FALSE(kinds.contains("lit"));
    });
}

TEST_CASE("a claim that is false is found out") {
    const Scratch scratch;
    const Stage stage = Stage::open(scratch.write("lesson.toml", lesson_file).string());
    Renderer renderer(device(), Tracing::wait);
    CHECK_FALSE(judge_claims(renderer, stage, {160, 90}).at(0).holds);
}

TEST_CASE("whatever can be claimed is measured") {
    for (const std::string& measure : claimable_measures()) CHECK(find_column(measure).key == measure);
}

TEST_CASE("a step changes the file's scene, and not the step before") {
    const Scratch scratch;
    const std::vector<Step> steps = read_scene_file(scratch.write("lesson.toml", lesson_file)).lesson.steps;
    REQUIRE(steps.size() == 2);
    CHECK(steps[0].text == "Two lines, joined.\n\n# A new paragraph.");
    CHECK(steps[0].document.camera.fov == 30);
    CHECK(steps[0].document.lights[0].size == 2);
    CHECK(steps[0].document.panes[1].view == "mask");
    CHECK(steps[1].document.camera.fov == 45);
    CHECK(steps[1].document.time == 3);
    REQUIRE(steps[1].document.lights.size() == 1);
    CHECK(steps[1].document.lights[0].direction.z == 1);
}

TEST_CASE("a mistake in a step names its own line and the cure") {
    const Scratch scratch;
    const std::string where = fmt::format("lesson.toml:{}: ", split(lesson_file, '\n').size());
    for (const auto& [line, cure] : {std::pair("camera.fov = 500", "170"),
                                     {"light.0.sise = 1", "'size'"},
                                     {"light.7.size = 1", "from 0 to"},
                                     {"panes = ['pfc']", "'pcf'"},
                                     {"controls = ['bais']", "'bias'"},
                                     {"claims = ['akne > 1%']", "'acne'"},
                                     {"claims = ['pane.2.acne > 1%']", "no pane 2"},
                                     {"show = ['outsid']", "'outside'"},
                                     {"txt = ''", "'text'"}}) {
        const std::string text = lesson_file.substr(0, lesson_file.find("light.0 = ")) + "\n\n" + line;
        const std::string message = failure_of([&] { read_scene_file(scratch.write("lesson.toml", text)); });
        CHECK_MESSAGE((contains(message, where) && contains(message, cure)), message);
    }
}

TEST_CASE("every lesson that is saved, after any change, keeps its steps and reopens as it stood") {
    const Scratch scratch;
    for (const Bundled& lesson : bundled_lessons()) {
        Stage stage = Stage::open(lesson.name);
        const std::vector<Step> steps = stage.lesson().steps;
        stage.go_to_step(2);
        stage.save(scratch / "saved.toml");
        CHECK(Stage::open((scratch / "saved.toml").string()).step_number() == 2);

        stage.document.camera.near_plane = 0.25;
        stage.document.lights.push_back(point({0, 9, 0}));
        stage.document.objects[0].color = {1, 0, 0};
        stage.save(scratch / "saved.toml");
        const Stage reopened = Stage::open((scratch / "saved.toml").string());
        CHECK(reopened.document == stage.document);
        CHECK(reopened.lesson().steps == steps);
    }
}

TEST_CASE("a step's changes go by number, however many objects there are") {
    std::string text;
    for (int i = 0; i < 12; ++i) text += fmt::format("[[object]]\nshape = 'ground'\nscale = {}\n", i + 1);
    const Scratch scratch;
    const fs::path file = scratch.write("a.toml", text + "[[step]]\nobject.2 = 'none'\nobject.10 = 'none'");
    const std::vector<Object> objects = read_scene_file(file).lesson.steps.at(0).document.objects;
    CHECK(objects.at(2).scale.x == 4);
    CHECK(objects.back().scale.x == 12);
}

TEST_CASE("the third of three wiped panes has the whole lower half of a slide") {
    const Scratch scratch;
    const std::string step = "[[step]]\npanes = ['none', 'none', 'none']\nview = 'mask'";
    const Stage stage = Stage::open(scratch.write("a.toml", "[[object]]\nshape = 'ground'\n" + step).string());
    Renderer renderer(device(), Tracing::wait);
    const Image slide = make_slide(renderer, stage, {320, 180}, 1, Font(find_font(FontWeight::regular)));
    CHECK(slide.at(300, 10)[0] == 255);
}

TEST_CASE("saving over a file keeps its comments, each in its place") {
    const Scratch scratch;
    Stage stage = Stage::open(scratch.write("lesson.toml", lesson_file).string());
    for (int times = 0; times < 2; ++times) {
        stage.save(stage.file);
        const std::string text = read_text(stage.file);
        CHECK(contains(text, "# Written for week 3.\n[lesson]\ntitle = \"Gaps # and all\"\n"));
        CHECK(contains(text, "direction = [1, -1, 0]  # From the west.\n"));
        CHECK(contains(text, "# The first step.\n[[step]]\ntitle = \"One\""));
        CHECK(std::ranges::count(text, '#') == 5);
    }
}

TEST_CASE("trying a step's control is no work to save, and anything else is, and can be had back") {
    ui::Session session(Stage::open("acne"));
    session.go_to_step(2);
    CHECK(session.probe);
    session.document().panes[0].settings.set("bias", "3");
    CHECK_FALSE(session.has_unsaved_work());
    session.document().panes[0].settings.set("faces", "back");
    CHECK(session.has_unsaved_work());
    session.go_to_step(3);
    CHECK_FALSE(session.probe);
    session.undo(-1);
    CHECK(session.document().panes[0].settings.choice("faces") == "back");
}

TEST_CASE("a step that cannot be shown is a message, and the last one stays") {
    const Scratch scratch;
    ui::Session session(Stage::open(scratch.write("lesson.toml", lesson_file + "object.0.visible = false").string()));
    session.go_to_step(2);
    CHECK(session.stage.step_number() == 1);
    CHECK(contains(session.messages.all().back().text, "nothing in it"));
}

}  // namespace
}  // namespace shadowlab::test
