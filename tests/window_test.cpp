// The real window, under Xvfb. `when_still` also holds it to using no CPU when nothing happens.
#include <doctest/doctest.h>

#include "document/scene_file.hpp"
#include "support/desktop.hpp"
#include "support/shapes.hpp"

namespace shadowlab::test {
namespace {

// Parts of a 1000x640 window that no card or dial covers.
constexpr glm::ivec2 left_low{140, 300};
constexpr glm::ivec2 left_high{290, 520};
constexpr glm::ivec2 right_low{340, 300};
constexpr glm::ivec2 right_high{590, 520};
const std::string opening = "--size 1000x640 --set light.0.size=0 -t shadow_map:resolution=256 -t reference";

/// The side bar's sliders, top to bottom, found by the amber at their left ends.
std::vector<glm::ivec2> find_sliders(const Image& screen) {
    const int x = screen.size.x - 244;
    const auto is_amber = [&](int y) { return screen.at(x, y)[0] == 112 && screen.at(x, y)[1] == 86; };
    std::vector<glm::ivec2> sliders;
    for (int y = 100; y < screen.size.y; ++y) {
        if (is_amber(y) && !is_amber(y - 1)) sliders.emplace_back(x, y + 10);
    }
    return sliders;
}

TEST_CASE("switching technique and moving a slider change that pane, and only that pane") {
    const Desktop desktop(opening);
    const Image start = desktop.when_still();

    desktop.press("Down");
    const Image switched = desktop.when_still();
    CHECK(share_changed(start, switched, left_low, left_high) > 0.01);
    CHECK(share_changed(start, switched, right_low, right_high) == 0);

    desktop.press("Up");
    CHECK(share_changed(start, desktop.when_still(), left_low, left_high) == 0);  // Its resolution was remembered.

    const std::vector<glm::ivec2> sliders = find_sliders(start);
    REQUIRE(sliders.size() >= 3);
    const glm::ivec2 slope_bias = sliders[2];
    desktop.drag(slope_bias + glm::ivec2(60, 0), slope_bias - glm::ivec2(30, 0));
    const Image with_acne = desktop.when_still();
    CHECK(share_changed(start, with_acne, left_low, left_high) > 0.05);
    CHECK(share_changed(start, with_acne, right_low, right_high) == 0);

    desktop.press("ctrl+s");
    desktop.enter("mine");
    const Document saved = read_scene_file(desktop.folder / "mine.toml").document;
    CHECK(saved.panes[0].settings.spec() == "shadow_map:resolution=256,slope_bias=0");
    CHECK(desktop.title() == "mine.toml - shadowlab");
}

TEST_CASE("the sun, the wipe and the camera can be dragged") {
    const Desktop desktop(opening);
    const Image start = desktop.when_still();

    desktop.drag({304, 400}, {598, 400});
    const Image wiped = desktop.when_still();
    CHECK(share_changed(start, wiped, left_low, left_high) == 0);
    CHECK(share_changed(start, wiped, right_low, right_high) > 0.005);

    desktop.drag({70, 550}, {90, 570});
    const Image relit = desktop.when_still();
    CHECK(share_changed(wiped, relit, left_low, left_high) > 0.5);

    desktop.drag({200, 400}, {400, 330});
    CHECK(share_changed(relit, desktop.when_still(), left_low, left_high) > 0.05);

    desktop.press("ctrl+q");
    desktop.when_still();
    CHECK(desktop.is_running());  // It asks first, because the sun has moved.
}

TEST_CASE("a failed load keeps the scene, and a good one replaces it") {
    const Desktop desktop(opening);
    desktop.folder.write("broken.obj", "f 1 2 3\n");
    desktop.folder.write("yard.obj", yard().text());
    const Image start = desktop.when_still();

    desktop.press("ctrl+o");
    desktop.enter("broken.obj");
    CHECK(desktop.title().starts_with("courtyard"));
    CHECK(share_changed(start, desktop.when_still(), left_low, left_high) == 0);

    desktop.press("ctrl+o");
    desktop.enter("yard.obj");
    CHECK(desktop.title().starts_with("yard.obj"));

    desktop.resize({1300, 700});
    desktop.press("h");
    desktop.when_still();
    desktop.press("p");
    REQUIRE(eventually([&] { return fs::exists(desktop.folder / "yard-1.png"); }));
    CHECK(read_image(desktop.folder / "yard-1.png").size == glm::ivec2(1300, 700));

    desktop.press("ctrl+q");
    CHECK(eventually([&] { return !desktop.is_running(); }));
}

TEST_CASE("every study opens and draws, and tuning can be undone") {
    const Desktop desktop(
        "--size 1000x640 --set light.0.size=0 -t shadow_map:resolution=256,slope_bias=0 -t csm:resolution=256");
    const Image start = desktop.when_still();
    const auto changes_left_pane = [&](const std::string& key) {
        desktop.press(key);
        return share_changed(start, desktop.when_still(), {0, 30}, left_high) > 0.01;
    };
    CHECK(changes_left_pane("t"));
    CHECK_FALSE(changes_left_pane("ctrl+z"));
    for (const char* key : {"o", "i", "n", "question"}) {
        CHECK(changes_left_pane(key));
        desktop.press(key);
    }

    Image before = desktop.when_still();
    const auto has_changed = [&] {
        const Image now = desktop.when_still();
        return share_changed(std::exchange(before, now), now, {0, 30}, right_high) > 0.01;
    };
    desktop.drag({200, 450}, {200, 450});
    CHECK(has_changed());  // The inspector has opened.
    for (const std::string key : {"b", "z", "c"}) {
        desktop.press(key);
        CHECK_MESSAGE(has_changed(), key);
    }
    CHECK(desktop.is_running());
}

TEST_CASE("a lesson is stepped by the arrow keys, presented, and reloaded when its file is saved") {
    const Desktop desktop("--size 1000x640 cut-outs");
    const Image symptom = desktop.when_still();
    desktop.press("Right Right");
    const Image cure = desktop.when_still();
    CHECK(share_changed(symptom, cure, left_low, left_high) == 0);
    CHECK(share_changed(symptom, cure, right_low, right_high) > 0.1);
    desktop.press("Left Left F5");
    CHECK(share_changed(symptom, desktop.when_still(), {700, 100}, {900, 300}) > 0.9);  // The side bar has gone.
    desktop.press("Escape ctrl+s");
    desktop.enter("mine");

    const Image saved = desktop.when_still();
    std::string text = read_text(desktop.folder / "mine.toml");
    desktop.folder.write("mine.toml", text.replace(text.find("cutouts = false", text.find("[[step]]")), 15, ""));
    CHECK(eventually([&] { return share_changed(saved, desktop.screen(), left_low, left_high) > 0.1; }));
}

TEST_CASE("a shader reloads when it is saved, and an error in it leaves the picture") {
    const Desktop desktop("--size 1000x640 tabletop -t shadow_map:resolution=256");
    const std::string start = "#include \"shadow_map/receiver.glsl\"\nfloat filter_visibility(Receiver r) { return ";
    const auto shows_error = [&] { return desktop.screen().at(590, 622)[0] < 40; };
    desktop.folder.write("mine.glsl", start + "broken; }\n");
    desktop.press("ctrl+o");
    desktop.enter("mine.glsl");
    CHECK(shows_error());

    const Image unshadowed = desktop.screen();
    desktop.folder.write("mine.glsl", start + "0.0; }\n");
    CHECK(eventually([&] { return !shows_error(); }));
    const Image dark = desktop.when_still();
    CHECK(share_changed(unshadowed, dark, left_low, left_high) > 0.3);

    desktop.folder.write("mine.glsl", start + "1.0 }\n");
    CHECK(eventually(shows_error));
    CHECK(share_changed(dark, desktop.when_still(), left_low, left_high) == 0);
}

TEST_CASE("a setting that needs too much memory is taken back") {
    const Desktop desktop(
        "--size 1000x640 -t evsm:resolution=256 --set light.0.type=point --set light.0.position=0,4,4 --set "
        "light.0.size=0");
    const Image start = desktop.when_still();
    const glm::ivec2 resolution = find_sliders(start).at(5);
    desktop.drag(resolution + glm::ivec2(170, 0), resolution + glm::ivec2(170, 0));
    const Image after = desktop.when_still();
    CHECK(share_changed(start, after, left_low, left_high) == 0);
    CHECK(share_changed(start, after, {300, 580}, {580, 625}) > 0.5);  // The message.
}

}  // namespace
}  // namespace shadowlab::test
