// The installed tree and the Debian package work wherever they are put, on their own shaders and scenes.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "support/system.hpp"

namespace shadowlab::test {
namespace {

void check_tree(const fs::path& prefix, const Scratch& scratch) {
    const std::string start = fmt::format("'{}' ", (prefix / "bin/shadowlab").string());
    const Outcome outcome = scratch.shell(start + "compare cut-outs --step 3 --size 160x90 -o sheet.png");
    CHECK_MESSAGE(outcome.status == 0, outcome.err);
    CHECK(contains(scratch.shell(start + "info garden --json").out, (prefix / "share/shadowlab/scenes").string()));

    fs::remove(prefix / "share/shadowlab/glsl/frame/surfaces.glsl");
    CHECK(scratch.shell(start + "render --size 16x9 -o a.png").status == 1);  // So it never reads the source tree's.
    const Outcome entry =
        shell(fmt::format("desktop-file-validate '{}/share/applications/shadowlab.desktop'", prefix.string()));
    CHECK(entry.status == 0);
    CHECK(entry.out == "");
}

TEST_CASE("an installed tree can be moved") {
    const Scratch scratch;
    REQUIRE(
        shell(fmt::format("cmake --install '{}' --prefix '{}'", build_folder().string(), (scratch / "first").string()))
            .status == 0);
    fs::rename(scratch / "first", scratch / "moved here");
    check_tree(scratch / "moved here", scratch);
}

TEST_CASE("the package holds that tree, and depends on what is linked and what is loaded") {
    const Scratch scratch;
    const Outcome packed = scratch.shell(fmt::format(
        "cpack --config '{}/CPackConfig.cmake' && dpkg-deb -x shadowlab_*.deb root", build_folder().string()));
    REQUIRE_MESSAGE(packed.status == 0, packed.err);
    check_tree(scratch / "root/usr", scratch);
    const std::string depends = scratch.shell("dpkg-deb -f shadowlab_*.deb Depends").out;
    for (const char* package : {"libstdc++6", "libegl1", "libgl1-mesa-dri", "fonts-inter"})
        CHECK(contains(depends, package));
}

}  // namespace
}  // namespace shadowlab::test
