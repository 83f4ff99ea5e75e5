// Long runs of random changes. SHADOWLAB_SOAK sets their number.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <cstdlib>

#include "core/text.hpp"
#include "document/bundled.hpp"
#include "support/random_settings.hpp"
#include "support/rig.hpp"

namespace shadowlab::test {
namespace {

Image from_nothing(const Rig& rig, const PaneSetup& setup) {
    Renderer renderer(device(), Tracing::wait);
    renderer.update(rig.stage, rig.size);
    return Pane(renderer).capture(setup);
}

void change_something(Rig& rig, PaneSetup& setup, std::mt19937& random) {
    const Technique& technique = setup.settings.technique();
    const std::vector<View> views = views_of(technique);
    std::vector<Light>& lights = rig.document().lights;
    const auto step = static_cast<double>(random() % 100) / 50;
    switch (random() % 11) {
        case 0: setup = {random_settings(random)}; break;
        case 1: setup.view = views[random() % views.size()].id; break;
        case 2: lights.back() = each_light_type()[random() % 3].turned(step, {0, 0, 1}); break;
        case 3: lights.resize(1 + random() % 2, sun_at(20)); break;
        case 4: rig.look({5 - 4 * step, 6 - step, 9}, {0, 0, 0}); break;
        case 5: rig.size = {40 + random() % 60, 30 + random() % 40}; break;
        case 6: rig.document().objects.back().position.x = step; break;
        case 7:
            rig.document().objects.front().mesh = bundled_folder() / (random() % 2 == 0 ? "garden.obj" : "toys.obj");
            break;
        case 8: rig.document().time = step; break;
        default:
            if (technique.parameters.empty()) break;
            const Parameter& parameter = technique.parameters[random() % technique.parameters.size()];
            setup.settings.set(parameter.key, to_text(random_value(parameter, random)));
    }
    if (setup.settings.has("resolution") && setup.settings.whole("resolution") > 160)
        setup.settings.set("resolution", "97");
    if (setup.settings.has("refresh")) setup.settings.set("refresh", "1");
}

Image from_a_fresh_process(Rig& rig, const PaneSetup& setup) {
    rig.document().panes = {setup, setup};
    rig.stage.save(rig.scratch / "last.toml");
    const Outcome outcome = rig.scratch.shell(
        fmt::format("{} render last.toml --size {}x{} -o last.png", program(), rig.size.x, rig.size.y));
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    return read_image(rig.scratch / "last.png");
}

size_t resident_bytes() {
    const std::string pages = shell("cut -d' ' -f2 /proc/$PPID/statm").out;
    return static_cast<size_t>(4096 * parse_number(trim(pages)).value_or(0));
}

TEST_CASE("after any run of changes the picture is that of a fresh start, and graphics memory is given back") {
    const char* asked = std::getenv("SHADOWLAB_SOAK");
    const int changes = static_cast<int>(parse_number(asked ? asked : "").value_or(200));
    device();
    const gl::Usage before = gl::usage;
    {
        std::mt19937 random(11);
        Rig rig(yard());
        rig.size = {64, 48};
        rig.add(Shapes().box({0, 2, 0}, {1, 2.5, 1})).spin = {0, 40, 0};
        PaneSetup setup{registry().parse_spec("pcf:resolution=128")};
        for (int step = 1; step <= changes; ++step) {
            change_something(rig, setup, random);
            INFO("step ", step, ": ", setup.settings.spec(), " as ", setup.view);
            const Image kept_up = rig.picture(setup.settings.spec(), setup.view);
            REQUIRE(kept_up == from_nothing(rig, setup));
            rig.mask(setup.settings.spec());  // It throws at a value outside 0 to 1.
            if (asked && step % 250 == 0)
                fmt::print("{} changes: {} resident, {} OpenGL objects\n", step, format_bytes(resident_bytes()),
                           gl::usage.objects);
        }
        setup.view = "shaded";
        write_png(rig.scratch / "kept.png", rig.picture(setup.settings.spec()));
        CHECK(read_image(rig.scratch / "kept.png") == from_a_fresh_process(rig, setup));
    }
    CHECK(gl::usage.bytes == before.bytes);
    CHECK(gl::usage.objects < before.objects + gl::Device::most_variants + 16);  // Those, and a few samplers.
}

}  // namespace
}  // namespace shadowlab::test
