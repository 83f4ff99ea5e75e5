// Every filter, with every layout, under every light, stays close to the truth at its defaults.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "support/rig.hpp"

namespace shadowlab::test {
namespace {

double most_wrong(const std::string& id) {
    return has_pale_contact(id) ? 0.04 : 0.02;
}

TEST_CASE("every filter and light is close to the reference, at any scale") {
    for (const double scale : {0.001, 1.0, 1000.0}) {
        for (const Light& light : each_light_type()) {
            Rig rig(yard(), light);
            rig.transform(scale);
            for (const std::string& id : filters()) {
                INFO(id, " under a ", name_of(light.type), " at scale ", scale);
                const Scores scores = rig.scores(id);
                CHECK(scores.wrong < most_wrong(id));
                CHECK(scores.acne < 0.003);
            }
        }
    }
}

TEST_CASE("every filter is close to the reference with every layout") {
    Rig rig(yard());
    for (const std::string& id : filters()) {
        for (const std::string layout : {"cascades", "cascades,select=bounds", "sdsm"}) {
            INFO(id, " with ", layout);
            const Scores scores = rig.scores(fmt::format("{}:layout={}", id, layout));
            CHECK(scores.wrong < most_wrong(id));
            CHECK(scores.acne < 0.003);
        }
    }
}

TEST_CASE("a lamp that is very far off is as good as a sun") {
    Rig rig(yard(), spot({-5000, 7000, -3000}, {0, 0, 0}));
    for (const std::string& id : filters()) {
        CAPTURE(id);
        CHECK(rig.scores(id).wrong < 0.01);
    }
}

TEST_CASE("under a wide light of each type, PCSS has at most half a hard map's error") {
    for (Light light : each_light_type()) {
        light.size = light.is_sun() ? 6 : 0.7;
        Rig rig(yard(), light);
        INFO(name_of(light.type));
        const double hard = rig.scores("shadow_map").error;
        CHECK(rig.scores("pcss").error < hard / 2);
        CHECK(rig.scores("vssm").error < hard);
        if (light.is_sun()) CHECK(rig.scores("pcss:layout=sdsm").error < hard / 2);
    }
}

TEST_CASE("eight lights each have their own shadow") {
    Rig rig(yard());
    for (int i = 1; i < 8; ++i) rig.document().lights.push_back(each_light_type()[i % 3].turned(0.8 * i, {0, 0, 1}));
    for (size_t light = 0; light < 8; ++light) {
        CAPTURE(light);
        CHECK(rig.scores("pcf:resolution=512", light).wrong < 0.005);
        CHECK(rig.scores("volume", light).wrong < 0.0005);
    }
}

}  // namespace
}  // namespace shadowlab::test
