#include <doctest/doctest.h>

#include <algorithm>

#include "measure/judge.hpp"
#include "support/rig.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::test {
namespace {

Shapes street() {
    Shapes shapes = Shapes().polygon({{-12, 0, 10}, {12, 0, 10}, {12, 0, -200}, {-12, 0, -200}});
    for (int i = 0; i < 50; ++i) {
        const double z = -4.0 * i;
        shapes.box({-3.1, 0, z}, {-2.95, 3, z + 0.15})
            .sphere({-3, 3.3, z}, 0.5, 12)
            .box({-11, 0, z - 2.5}, {-7, 3.0 + i % 3, z});
    }
    return shapes;
}

struct Street : Rig {
    Street() : Rig(street(), sun({0.8, -0.7, 0.35}), {0, 1.7, 6}, {0, 0, -8}) {}
};

TEST_CASE("on a long street SDSM beats cascades, which beat one map of equal memory") {
    Street rig;
    const double single = rig.scores("pcf:resolution=1024").error;
    const double cascades = rig.scores("csm:resolution=512").error;
    CHECK(cascades < single);
    CHECK(rig.scores("sdsm:resolution=512").error < cascades);
    CHECK(rig.scores("csm:resolution=512,splits=uniform").error > cascades);
    CHECK(rig.mask("sdsm").distance_to(rig.mask("pcf:layout=sdsm")) == 0);
}

TEST_CASE("any number of cascades, splits and choice covers the view") {
    Street rig;
    for (const std::string options : {"cascades=1", "cascades=2,splits=logarithmic", "cascades=8", "stabilize=false",
                                      "select=bounds,stabilize=false", "blend=0.5"}) {
        CAPTURE(options);
        for (const std::string id : {"csm:", "sdsm:"}) {
            const Scores scores = rig.scores(id + options);
            CHECK(scores.acne + scores.leak < 0.003);
        }
    }
}

/// How much a patch of ground changes as the camera shifts. The camera slides by whole pixels while looking straight
/// down, so that the same points of the ground are compared.
double crawl(const std::string& spec, double far_plane) {
    Shapes fence = Shapes().ground(200);
    for (int i = -20; i < 20; ++i) fence.box({0.3 * i, 0, -1}, {0.3 * i + 0.1, 2, -0.9});
    Rig rig(fence, sun({0.4, -0.6, 0.7}), {0, 5, 1}, {0, 0, 1});
    rig.document().camera.far_plane = far_plane;
    const auto ground = [&] { return Mask{rig.along(spec, {-1.003, 0, 0.407}, {1.003, 0, 0.407}, 90)}; };
    const Mask before = ground();
    const double step = 3 * 2 * 5 * std::tan(glm::radians(22.5)) / rig.size.y;
    rig.look({step, 5, 1}, {step, 0, 1});
    return ground().distance_to(before);
}

TEST_CASE("stabilised cascades hold still under a moving camera, and others crawl") {
    for (const double far_plane : {250.0, 10000.0}) {
        CHECK(crawl("csm:resolution=256", far_plane) < 0.002);
        CHECK(crawl("csm:resolution=256,stabilize=false", far_plane) > 0.01);
    }
}

TEST_CASE("leaving out the casters that a cascade's slice cannot see changes no pixel") {
    Shapes posts = Shapes().ground(120);
    for (int i = 0; i < 400; ++i) {
        const glm::dvec3 foot = glm::ivec3(i % 20 * 4 - 40, 0, i / 20 * -4 + 20);
        posts.box(foot, foot + glm::dvec3(0.6, 1 + i % 3, 0.6));
    }
    Rig rig(posts, sun({1, -0.6, 0.3}, 4), {2, 2, 2}, {3, 0, -8});
    for (const std::string filter :
         {"pcf:kernel=9,normal_bias=3", "poisson:kernel=20", "pcss:bias=0.2", "vssm:bias=0.2"}) {
        const std::string spec = filter + ",layout=cascades,resolution=256";
        rig.prepare("none");
        const Mask with_every_caster = rig.mask(spec + ",refresh=2");  // On its first frame, none lags.
        CHECK(rig.mask(spec).distance_to(with_every_caster) == 0);
    }
}

TEST_CASE("stabilised cascades keep the size of their texels as the camera turns") {
    Street rig;
    const auto texels = [&](const char* spec) { return rig.prepare(spec).report(0).figures.front().value; };
    const std::string steady = texels("csm");
    const std::string unsteady = texels("csm:stabilize=false");
    rig.look({0.001, 1.7, 6}, {1.5, 0, -8});
    CHECK(texels("csm") == steady);
    CHECK(texels("csm:stabilize=false") != unsteady);
}

TEST_CASE("a long rail's shadow has no gap or dark band at the seams") {
    Rig rig(Shapes().ground(420).box({-1.5, 1, -200}, {-0.5, 1.1, 5}), sun({1, -1, 0}), {0, 6, 6}, {0, 0, -10});
    rig.size = {640, 400};
    rig.document().camera.far_plane = 4000;
    for (const std::string spec : {"csm", "sdsm", "csm:select=bounds", "evsm:layout=cascades,resolution=1024"}) {
        CAPTURE(spec);
        CHECK(std::ranges::max(rig.along(spec, {0.05, 0, -1}, {0.05, 0, -50}, 300)) < 0.1F);
        CHECK(std::ranges::min(rig.along(spec, {3, 0, -1}, {3, 0, -190}, 300)) > 0.98F);
    }
}

TEST_CASE("blending turns the seam's step into a ramp") {
    Rig rig(Shapes().ground(120).box({-9, 3, -60}, {-3, 3.01, 60}), sun({1, -1, 0}), {0.1, 3, 6}, {0.1, 0, -6});
    rig.size = {640, 400};
    const auto tint_steps = [&](const std::string& spec) {
        const Image image = rig.picture(spec, "cascades");
        int largest = 0;
        for (int y = 1; y < 200; ++y)
            largest = std::max(largest, std::abs(image.at(600, y)[2] - image.at(600, y - 1)[2]));
        return largest;
    };
    CHECK(tint_steps("csm:blend=0.3") < tint_steps("csm:blend=0") / 4);
    CHECK(rig.mask("csm:resolution=128,blend=0.3").distance_to(rig.mask("csm:resolution=128,blend=0")) > 0);
}

TEST_CASE("far cascades that take turns lag behind the light, and then catch up") {
    Street rig;
    const std::string staggered = "csm:resolution=512,refresh=4";
    rig.prepare(staggered);
    rig.light() = sun({0.8, -0.5, -0.2});
    const Mask lagging = rig.mask(staggered);
    CHECK_FALSE(rig.pane.shadows().is_settled());
    for (int frame = 0; frame < 3; ++frame) rig.prepare(staggered);
    CHECK(rig.pane.shadows().is_settled());
    const Mask settled = rig.mask(staggered);
    CHECK(lagging.distance_to(settled) > 0.005);
    CHECK(settled.distance_to(rig.mask("csm:resolution=512")) == 0);
}

TEST_CASE("no cascade lags while it is scored, or in a frame from nothing") {
    Street rig;
    rig.prepare("none");
    Judge judge(device(), rig.stage, rig.size, 0);
    const auto error_of = [&](const std::string& keys) {
        return judge.score(registry().parse_spec("csm:resolution=256,depth_bits=32," + keys)).error;
    };
    const double at_first = error_of("refresh=16,lambda=0.5");
    error_of("lambda=1");
    CHECK(error_of("refresh=16,lambda=0.5") == at_first);

    rig.prepare("csm:resolution=256,refresh=4");
    rig.renderer.invalidate();
    const auto passes = device().record([&] { rig.prepare("csm:resolution=256,refresh=4"); });
    CHECK(std::ranges::count(passes, "shadow map", &gl::PassRecord::name) == 4);
}

TEST_CASE("under a local light cascades give way to its own layout, and say so") {
    for (const Light& light : {each_light_type()[1], each_light_type()[2]}) {
        Rig rig(yard(), light);
        CHECK(rig.mask("csm:resolution=256").distance_to(rig.mask("pcf:resolution=256")) == 0);
        CHECK(rig.has_note("sdsm:resolution=256", "Cascades need a sun"));
    }
}

}  // namespace
}  // namespace shadowlab::test
