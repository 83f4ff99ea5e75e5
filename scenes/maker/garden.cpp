// A garden whose leaves and trellis are flat cards with holes in their textures, in metres. The leaves are large, so
// that each can be told in its shadow.
#include <cmath>

#include "scenes.hpp"

namespace shadowlab::maker {
namespace {

constexpr Paint pale_bark{"bark", 0x8A6A4C};
constexpr Paint white{"white", 0xF2EDE0};
constexpr int texture_side = 256;

/// `paint` takes a place from 0 to 1, and returns sRGB and alpha.
template <class Paint>
Image painted(Paint paint) {
    Image image(glm::ivec2(texture_side), 4);
    for (int i = 0; i < texture_side * texture_side; ++i) {
        const glm::ivec2 texel(i % texture_side, i / texture_side);
        const glm::dvec4 color = glm::clamp(paint((glm::dvec2(texel) + 0.5) / double{texture_side}), 0.0, 1.0);
        for (int channel = 0; channel < 4; ++channel)
            image.at(texel.x, texel.y)[channel] = static_cast<uint8_t>(255 * color[channel]);
    }
    return image;
}

/// A stalk with a leaf at its tip and three pairs along it.
Image frond() {
    return painted([](glm::dvec2 place) {
        place.x = std::abs(place.x - 0.5);
        double inside = std::min(0.009 - place.x, 0.7 - place.y);
        double off_rib = 0;
        for (int leaf = 0; leaf < 4; ++leaf) {
            const glm::dvec2 axis = leaf == 3 ? glm::dvec2(0, 1) : glm::normalize(glm::dvec2(1, 0.5 + 0.2 * leaf));
            const glm::dvec2 offset = place - glm::dvec2(0, 0.06 + 0.19 * leaf);
            const double along = glm::dot(offset, axis) / (0.52 - 0.055 * leaf);
            const double across = std::abs(offset.x * axis.y - offset.y * axis.x);
            const double depth = 0.25 * along * (1 - along) - across;
            if (depth > inside) inside = depth, off_rib = std::min(across * 40, 1.0);
        }
        return glm::dvec4(glm::mix(glm::dvec3(0.62, 0.74, 0.34), glm::dvec3(0.36, 0.60, 0.26), off_rib),
                          0.5 + inside * 128);
    });
}

Image lattice() {
    return painted([](glm::dvec2 place) {
        const glm::dvec2 from_slat = glm::abs(glm::fract(glm::dvec2(place.x + place.y, place.x - place.y) * 4.0) - 0.5);
        return glm::dvec4(0.95, 0.93, 0.88, 0.5 + 32 * (0.13 - std::min(from_slat.x, from_slat.y)));
    });
}

/// Fronds fan out from one point, each rising less than the one before.
void crown(Model& model, glm::dvec3 centre, int fronds, double length, Dice& dice) {
    model.use("frond", frond());
    for (int i = 0; i < fronds; ++i) {
        const double pitch = 25 + 85.0 * i / fronds + dice.between(-6, 6);
        model.card({0.62 * length, length}, {centre, 137.5 * i, pitch});
    }
}

void palm(Model& model, glm::dvec3 foot, double height, Dice& dice) {
    model.use(pale_bark);
    model.lathe({{0, 0}, {0.24, 0}, {0.15, 0.4}, {0.1, height}, {0, height}}, 14, {foot});
    crown(model, foot + glm::dvec3(0, height, 0), 13, 2.4, dice);
}

void potted_fern(Model& model, glm::dvec3 foot, Dice& dice) {
    model.use(terracotta);
    model.lathe({{0, 0}, {0.22, 0}, {0.34, 0.5}, {0.38, 0.5}, {0.38, 0.58}, {0, 0.58}}, 24, {foot});
    crown(model, foot + glm::dvec3(0, 0.58, 0), 8, 1.0, dice);
}

void trellis(Model& model, glm::dvec3 first, int panels) {
    for (int i = 0; i <= panels; ++i) {
        const glm::dvec3 foot = first + glm::dvec3(2.1 * i, 0, 0);
        model.use(white);
        model.block({0.12, 2.35, 0.12}, {foot});
        if (i == panels) return;
        model.block({2.1, 0.08, 0.08}, {foot + glm::dvec3(1.05, 2.1, 0)});
        model.use("lattice", lattice());
        model.card({2, 2}, {foot + glm::dvec3(1.05, 0.1, 0)});
    }
}

void seat(Model& model, glm::dvec3 foot) {
    model.use(white);
    for (const double x : {-0.7, 0.7}) model.block({0.12, 0.42, 0.5}, {foot + glm::dvec3(x, 0, 0)});
    model.use(pale_bark);
    for (const double z : {-0.19, 0.0, 0.19}) model.block({1.9, 0.05, 0.14}, {foot + glm::dvec3(0, 0.42, z)});
}

}  // namespace

Model garden() {
    Model model;
    Dice dice(7);
    model.use({"lawn", 0x8FB064});
    model.box({-11, -0.5, -8}, {11, -0.02, 9});
    model.use({"gravel", 0xE4D2B2});
    model.box({-6.5, -0.1, -3.4}, {6.5, 0, 7});
    trellis(model, {-5.25, 0, -3.2}, 5);
    palm(model, {-3.4, 0, -1.4}, 3.4, dice);
    palm(model, {2.2, 0, -1.0}, 2.9, dice);
    palm(model, {7.6, 0, -4.5}, 4.2, dice);
    palm(model, {-8, 0, -4}, 3.8, dice);
    for (const glm::dvec3 foot : {glm::dvec3(-5.2, 0, 2.6), {5.3, 0, 1.2}}) potted_fern(model, foot, dice);
    seat(model, {-0.6, 0, -2.2});
    return model;
}

}  // namespace shadowlab::maker
