// PCF with a fixed number of taps scattered over a disc, so that a wide blur costs no more than a narrow one.
//
// Few taps give few shades: with the same disc at every pixel they show as bands, shifted copies of the hard shadow.
// Turning the disc at each pixel trades those for noise.
#include <random>

#include "shadow_map/filter.hpp"

namespace shadowlab::poisson {
namespace {

constexpr size_t most_taps = 64;

/// Mitchell's best-candidate method: each new point is the farthest from the rest of many random tries. However many
/// are taken from the front, no two are close together, which is what makes a disc a Poisson disc.
std::vector<glm::vec2> make_disc() {
    std::minstd_rand random(1);  // The same disc on every run and platform.
    const auto coordinate = [&] {
        return 2 * static_cast<float>(random()) / static_cast<float>(std::minstd_rand::max()) - 1;
    };
    std::vector<glm::vec2> points;
    while (points.size() < most_taps) {
        glm::vec2 best(0);
        float best_room = 0;
        for (int tries = 0; tries < 400; ++tries) {
            const glm::vec2 tried{coordinate(), coordinate()};
            float room = 2 * (1 - glm::length(tried));  // The rim repels too, or points would crowd along it.
            for (const glm::vec2& point : points) room = std::min(room, glm::distance(point, tried));
            if (room > best_room) best = tried, best_room = room;
        }
        points.push_back(best);
    }
    return points;
}

void supply(const Settings& /*settings*/, gl::Shader& shader) {
    static const std::vector<glm::vec2> disc = make_disc();
    shader.set("poisson_disc", disc);
}

std::vector<Parameter> parameters() {
    return {
        {.key = "kernel",
         .label = "Kernel",
         .help = "The diameter of the disc. The cost does not depend on it.",
         .initial = 4.0,
         .range = {1, 100, Scale::logarithmic},
         .unit = "texels"},
        {.key = "taps",
         .label = "Taps",
         .help = "More taps give more shades, and so finer bands or less noise.",
         .initial = 16.0,
         .range = {4, most_taps, Scale::whole}},
        {.key = "pattern",
         .label = "Pattern",
         .help = "Random points that keep their distance, or a sunflower's spiral, which needs no table.",
         .initial = "poisson",
         .options = {{"poisson", "Poisson disc"}, {"vogel", "Vogel disc"}}},
        {.key = "rotate", .label = "Rotate per pixel", .help = "Turns banding into noise.", .initial = true},
    };
}

}  // namespace

Technique technique() {
    return maps::make_technique(
        {
            .title = "Poisson disc",
            .summary = "PCF with taps scattered over a disc: any width of blur at a fixed cost, as bands or as noise.",
            .paper = "Cook, Stochastic Sampling in Computer Graphics, 1986",
            .rank = 12,
            .parameters = parameters(),
        },
        {.shader = "techniques/poisson.glsl",
         .kernel =
             [](const Settings& settings) {
                 return maps::Kernel{settings.number("kernel") + 2, 2};
             },
         .supply = supply});
}

}  // namespace shadowlab::poisson
