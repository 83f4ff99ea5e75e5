// A user's own shader as a technique, and reloading it as it is edited.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/error.hpp"
#include "core/gl/shader_files.hpp"
#include "document/starters.hpp"
#include "measure/explain.hpp"
#include "support/rig.hpp"
#include "support/terminal.hpp"
#include "support/validation.hpp"
#include "techniques/registry.hpp"
#include "ui/session.hpp"

namespace shadowlab::test {
namespace {

std::string filter_returning(const std::string& value, const std::string& declarations = "") {
    return fmt::format(
        "#include \"shadow_map/receiver.glsl\"\n{}\nfloat filter_visibility(Receiver r) {{\n    return {};\n}}\n",
        declarations, value);
}

TEST_CASE("a plain copy of any filter's shader draws what the filter draws") {
    Rig rig(yard(), sun({1, -1, 0.3}, 3));
    for (const std::string& id : filters()) {
        INFO(id);
        const fs::path copy = rig.scratch.write(fs::path("a: földer") / (id + ".glsl"), read_bytes(find_starter(id)));
        CHECK(rig.picture(copy.string() + ":resolution=128") == rig.picture(id + ":resolution=128"));
    }
}

TEST_CASE("a uniform with a value and a range is a slider") {
    Rig rig(Shapes().ground(4));
    const std::string file =
        rig.scratch
            .write("grey.glsl",
                   "\xEF\xBB\xBF" + filter_returning("shade", "uniform float shade = 0.25;  // 0 to 1: How light.\r"))
            .string();
    CHECK(rig.at(file, {0, 0, 0}) == 0.25F);
    CHECK(rig.at(file + ":shade=0.5", {0, 0, 0}) == 0.5F);
    CHECK(registry().find(file).parameters.front().help == "How light.");
    CHECK(contains(failure_of([&] { rig.mask(file + ":shade=2"); }), "0 to 1"));

    for (const char* line : {"uniform float shade = 1.0;", "uniform vec2 shade = vec2(1.0);  // 0 to 1",
                             "uniform float bias = 1.0;  // 0 to 2", "//! like volume"}) {
        rig.scratch.write("bad.glsl", filter_returning("1.0", line));
        CHECK(contains(failure_of([&] { registry().find((rig.scratch / "bad.glsl").string()); }), "bad.glsl:2: "));
    }
}

TEST_CASE("a filter may read the kernel of a blur, and declare a uniform wherever GLSL allows") {
    Rig rig(Shapes().ground(4));
    const auto mask_with = [&](const std::string& file, const std::string& declarations) {
        const std::string encode = "\nvec4 encode(float depth, int slice) { return vec4(depth); }";
        const std::string text = "//! like vsm\n" + filter_returning("1.0 / kernel", declarations + encode);
        return rig.at(rig.scratch.write(file, text).string() + ":kernel=4,resolution=64", {0, 0, 0});
    };
    const std::string kernel = "uniform float kernel;\n";
    CHECK(mask_with("once.glsl", kernel) == 0.25F);
    CHECK(mask_with("either.glsl", "#ifdef PERSPECTIVE\n" + kernel + "#else\n" + kernel + "#endif") == 0.25F);
    CHECK(mask_with("shared.glsl", "uniform float kernel; /* The next line\nis a comment too. */") == 0.25F);
    CHECK(contains(failure_of([&] { mask_with("twice.glsl", kernel + kernel); }), "twice.glsl:4: "));
}

TEST_CASE("a slider or an include that has been commented out does not count, and lines keep their numbers") {
    Rig rig(Shapes().ground(4));
    const std::string dead = "#include \"gone.glsl\"\nuniform float shade = 0.5;  // 0 to 1\n";
    const std::string live = "uniform float shade = 0.25;  // 0 to 1: This /* opens nothing.\n";
    const std::vector<std::string> forms = {"/* Old:\n" + dead + "*/\n" + live + "/**/",
                                            "/*/\n" + dead + "// */" + live,
                                            "#if 0  // Old.\n" + dead + "#else\n" + live + "#endif",
                                            "#if 0\n#ifdef A\n#else\n#endif\n" + dead + "#endif\n" + live};
    for (int number = 0; const std::string& form : forms) {
        CAPTURE(form);
        const auto mask_of = [&](const std::string& value) {
            const fs::path file = rig.scratch.write(fmt::format("{}.glsl", ++number), filter_returning(value, form));
            return rig.at(file.string(), {0, 0, 0});
        };
        CHECK(mask_of("shade") == 0.25F);
        const std::string line = fmt::format(".glsl:{}: ", 4 + std::ranges::count(form, '\n'));
        CHECK(contains(failure_of([&] { mask_of("nonsense"); }), line));
    }
}

TEST_CASE("a saved shader reloads; one with an error is named by file and line, and the last good one draws on") {
    Rig rig(Shapes().ground(4));
    const std::string file = rig.scratch.write("mine.glsl", filter_returning("0.5")).string();
    const auto after_saving = [&](const std::string& value) {
        rig.scratch.write("mine.glsl", filter_returning(value));
        CHECK(device().reload_shaders());
        rig.renderer.invalidate();
        return rig.at(file, {0, 0, 0});
    };
    CHECK(rig.at(file, {0, 0, 0}) == 0.5F);
    CHECK_FALSE(device().reload_shaders());
    CHECK(after_saving("0.25") == 0.25F);
    for (const char* mistake : {"nonsense", "1.0 + + ;", "r.depht"}) {
        CHECK(after_saving(mistake) == 0.25F);
        const std::string fault = device().shader_fault();
        CHECK_MESSAGE(contains(fault, "mine.glsl:4: "), fault);
    }
    CHECK(after_saving("0.125") == 0.125F);
    CHECK(device().shader_fault().empty());
}

TEST_CASE("the last good shader draws on when its slider's line has gone, and undo never brings an old one back") {
    Rig rig(Shapes().ground(4));
    const auto save = [&](const std::string& value, const std::string& slider) {
        const fs::path file = rig.scratch.write("slid.glsl", filter_returning(value, slider));
        device().reload_shaders();
        rig.renderer.invalidate();
        return file.string();
    };
    const std::string file = save("shade", "uniform float shade = 0.25;  // 0 to 1");
    CHECK(rig.at(file, {0, 0, 0}) == 0.25F);
    rig.document().panes = {{registry().parse_spec(file + ":resolution=64")}};
    ui::Session session(rig.stage);
    CHECK(rig.at(save("shade", ""), {0, 0, 0}) == 0.25F);

    session.draw_or_revert([] {});
    session.undo(-1);
    session.draw_or_revert([] {});
    CHECK_FALSE(session.document().panes[0].settings.has("shade"));
    CHECK(session.document().panes[0].settings.whole("resolution") == 64);
}

TEST_CASE("undo, redo and a lesson's controls go on working after a filter is edited") {
    const Scratch scratch;
    const std::string slider = "uniform float shade = 0.25;  // 0 to 1";
    scratch.write("mine.glsl", filter_returning("shade", slider));
    const std::string lesson =
        "[[object]]\nshape = 'ground'\n[[step]]\npanes = ['mine.glsl']\nlabels = ['Mine']\ncontrols = ['shade']";
    ui::Session session(Stage::open(scratch.write("lesson.toml", lesson).string()));
    const auto frame = [&] {
        session.reload_own_filters();
        session.draw_or_revert([] {});
        session.record_history();
        return session.document().lights[0].size;
    };
    for (const double size : {1, 2}) session.document().lights[0].size = size, frame();

    scratch.write("mine.glsl", filter_returning("0.5 * shade", slider));
    frame();
    CHECK(session.step()->label_of(0, session.document()) == "Mine");
    for (const auto& [direction, size] : {std::pair(-1, 1), {-1, 0}, {1, 1}, {-1, 0}}) {
        session.undo(direction);
        CHECK(frame() == size);
    }
    session.document().panes[0].settings.set("shade", "1");
    CHECK_FALSE(session.has_unsaved_work());

    scratch.write("mine.glsl", filter_returning("0.5"));
    frame();
    CHECK_FALSE(session.has_unsaved_work());
}

TEST_CASE("a typo that takes a slider away for a while loses no value, and its file is to be saved meanwhile") {
    const Scratch scratch;
    const std::string slider = "uniform float shade = 0.25;  // 0 to 1";
    scratch.write("mine.glsl", filter_returning("shade", slider));
    const std::string scene = "[[object]]\nshape = 'ground'\n[[pane]]\ntechnique = 'mine.glsl'\nshade = 0.75";
    ui::Session session(Stage::open(scratch.write("a.toml", scene).string()));
    for (const std::string& line : {slider.substr(1), slider}) {
        scratch.write("mine.glsl", filter_returning("shade", line));
        session.reload_own_filters();
        session.draw_or_revert([] {});
        CHECK(session.has_unsaved_work() == (line != slider));
    }
    CHECK(session.document().panes[0].settings.number("shade") == 0.75F);
}

TEST_CASE("a text that was never compiled does not become the last good one") {
    Rig rig(Shapes().ground(4));
    const std::string file = rig.scratch.write("idle.glsl", filter_returning("0.5")).string();
    CHECK(rig.at(file, {0, 0, 0}) == 0.5F);
    for (const char* mistake : {"nonsense", "more nonsense"}) {
        rig.scratch.write("idle.glsl", filter_returning(mistake));
        device().reload_shaders();
    }
    CHECK(rig.at(file, {0, 0, 0}) == 0.5F);
}

TEST_CASE("a filter that fails to compile leaves the figure for memory right") {
    Rig rig(Shapes().ground(4));
    const std::string file = rig.scratch.write("bad.glsl", "//! like vsm\n" + filter_returning("nonsense")).string();
    CHECK_THROWS_AS(rig.prepare(file + ":resolution=64"), ShaderError);
    for (const char* view : {"shaded", "mask"}) CHECK(rig.prepare("none", view).memory_bytes() == 0);
}

TEST_CASE("the inspector gives the result of a filter with more taps than it can show") {
    Rig rig(Shapes().ground(4));
    const std::string taps =
        "float many(Receiver r) { float sum = 0.0; for (int i = 0; i < 10000; ++i) sum += compare(r, r.position); "
        "return sum; }";
    Shadows& shadows =
        rig.prepare(rig.scratch.write("wide.glsl", filter_returning("many(r) / 40000.0", taps)).string());
    CHECK(explain(rig.renderer, shadows, 0, rig.pixel_of({0, 0, 0})).result == doctest::Approx(0.25));
}

TEST_CASE("the lab's starters and answers are strict GLSL") {
    Rig rig(yard());
    for (const fs::path& folder : {gl::shader_path("lab"), test_data("lab_answers")}) {
        for (const auto& entry : fs::directory_iterator(folder)) {
            const gl::Shader shader = rig.prepare(entry.path().string() + ":resolution=64").shader(0);
            CHECK(validate({gl::Shader("frame/mask.glsl").include("TECHNIQUE", shader)}) == "");
        }
    }
}

TEST_CASE_FIXTURE(Terminal, "a scene file finds its shader beside it, and copy replaces nothing") {
    fs::create_directory(scratch / "work");
    REQUIRE(run("copy pcf -o work/mine.glsl").status == 0);
    CHECK(contains(run("copy vsm -o work/mine.glsl").err, "will not overwrite"));
    CHECK(json("list work/mine.glsl")["techniques"].at(0)["id"] == "work/mine.glsl");
    const auto tuned = json("tune box.obj -t work/mine.glsl:resolution=64 --size 80x60 -o work/mine.toml");
    CHECK(contains(read_text(scratch / "work/mine.toml"), "technique = \"mine.glsl\""));
    CHECK(json("compare work/mine.toml --size 80x60")["results"][0]["spec"] == tuned["spec"]);

    scratch.write("broken.glsl", filter_returning("nonsense"));
    const Outcome outcome = run("compare box.obj -t broken.glsl -t work/mine.glsl --max-error 100% --size 80x60");
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.err, "broken.glsl:4: "));
    CHECK(contains(outcome.out, "work/mine.glsl"));
}

}  // namespace
}  // namespace shadowlab::test
