// The manual is followed as it is written.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/text.hpp"
#include "support/rig.hpp"

namespace shadowlab::test {
namespace {

/// With no display, a command that would open the window gets as far as loading its scene. With ANSWERS set, a
/// student fills in each of the lab's starters.
const std::string stand_in = fmt::format(R"(shadowlab() {{
    env -u DISPLAY -u WAYLAND_DISPLAY $PROGRAM "$@" 2>log || grep -q "no display" log || {{ cat log >&2; return 1; }}
    case "$ANSWERS$1 $2" in "yescopy lab-"*) cp "{}/${{2#lab-}}.glsl" "$4";; esac
}}
)",
                                         test_data("lab_answers").string());

/// Writes out each block that starts with a file's name, and returns the commands of the `sh` blocks.
std::vector<std::string> read_page(const fs::path& page, const Scratch& scratch) {
    const std::string text = read_text(page);
    std::vector<std::string> commands;
    for (size_t start = text.find("\n```"); start != std::string::npos; start = text.find("\n```", start + 4)) {
        const size_t end = text.find("\n```", start + 4);
        REQUIRE(end != std::string::npos);
        std::string_view block = std::string_view(text).substr(start + 4, end - start - 3);
        const bool is_shell = take_word(block) == "sh";
        const auto lines = split(block, '\n');
        if (is_shell) commands.insert(commands.end(), lines.begin(), lines.end());
        if (!is_shell) scratch.write(lines.front().substr(lines.front().find(' ') + 1), block);
        start = end;
    }
    return commands;
}

Outcome run_in(const Scratch& scratch, const std::string& command, const char* answers) {
    return scratch.shell(fmt::format("PROGRAM={} ANSWERS={}\n{}{}", program(), answers, stand_in, command));
}

TEST_CASE("every command in the manual works") {
    size_t count = 0;
    for (const auto& page : fs::directory_iterator(data_folder() / "docs")) {
        if (page.path().extension() != ".md") continue;
        const Scratch scratch;
        scratch.write("my-model.obj", yard().text());
        std::vector<std::string> commands = read_page(page.path(), scratch);
        if (fs::exists(scratch / "scene.toml")) commands.emplace_back("shadowlab info scene.toml");
        for (const std::string& command : commands) {
            const Outcome outcome = run_in(scratch, command, "yes");
            CHECK_MESSAGE(outcome.status == 0, command, "\n", outcome.err);
            ++count;
        }
    }
    CHECK(count > 20);
}

TEST_CASE("so do the arguments that the README gives to ./run") {
    const Scratch scratch;
    scratch.write("my-model.obj", yard().text());
    const std::string readme = read_text(data_folder() / "README.md");
    size_t count = 0;
    for (const std::string_view line : split(readme, '\n')) {
        if (!line.starts_with("./run") || line.starts_with("./run test")) continue;
        CHECK_MESSAGE(run_in(scratch, fmt::format("shadowlab{}", line.substr(5)), "").status == 0, std::string(line));
        ++count;
    }
    CHECK(count >= 4);
}

TEST_CASE("the lab's starters fail their marks until they are filled in") {
    const Scratch scratch;
    int marks = 0;
    for (const std::string& command : read_page(data_folder() / "docs/teaching.md", scratch)) {
        const bool is_mark = contains(command, "--max-error");
        if (!is_mark && !contains(command, "copy")) continue;
        CHECK(contains(run_in(scratch, command, "").err, "which is above") == is_mark);
        marks += is_mark ? 1 : 0;
    }
    CHECK(marks == 3);
}

TEST_CASE("the shader of the manual's full technique finds a contact shadow") {
    Rig rig(Shapes().ground(12).box({0, 0, 0}, {1, 1, 1}), sun({1, -1, 0}));
    read_page(data_folder() / "docs/adding-a-technique.md", rig.scratch);
    const Technique contact{.parameters = {{.key = "reach", .initial = 0.2}}, .render = [&](Context&) {
                                return gl::Shader((rig.scratch / "glsl/techniques/contact.glsl").string());
                            }};
    Shadows& shadows = rig.prepare("none");
    shadows.update(Settings(contact), "mask");
    const auto seen_at = [&](glm::dvec3 position) {
        return shadows.masks(0).read<float>(GL_RED, GL_FLOAT, 0, rig.pixel_of(position), {1, 1}).front();
    };
    CHECK(seen_at({1.2, 0, 0.8}) == 0);
    CHECK(seen_at({3, 0, 3}) == 1);
}

TEST_CASE("the generated tables are up to date, and every picture is there") {
    const Outcome outcome =
        shell(fmt::format("python3 '{}' {} --check", (data_folder() / "docs/make.py").string(), program()));
    CHECK_MESSAGE(outcome.status == 0, outcome.err);
}

}  // namespace
}  // namespace shadowlab::test
