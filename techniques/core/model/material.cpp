#include "core/model/material.hpp"

#include <glm/gtc/color_space.hpp>

namespace shadowlab {

float Material::brightness() const {
    const glm::vec3 luminance(0.21F, 0.72F, 0.07F);
    if (!color_map) return glm::dot(color, luminance);

    constexpr int grid = 16;
    glm::vec3 sum(0);
    for (int i = 0; i < grid * grid; ++i) {
        const glm::ivec2 place = glm::ivec2(i % grid, i / grid) * color_map.image->size / grid;
        const uint8_t* texel = color_map.image->at(place.x, place.y);
        sum += glm::convertSRGBToLinear(glm::vec3(texel[0], texel[1], texel[2]) / 255.0F);
    }
    return glm::dot(color * sum, luminance) / (grid * grid);
}

bool Material::is_cut_away(glm::vec2 uv) const {
    const Image& image = *cutout_map.image;
    uv = uv * cutout_map.scale + cutout_map.offset;
    uv = cutout_map.clamped ? glm::clamp(uv, 0.0F, 1.0F) : glm::fract(uv);

    const glm::vec2 position = uv * glm::vec2(image.size) - 0.5F;
    const glm::ivec2 corner = glm::floor(position);
    const auto opacity = [&](int right, int up) {
        glm::ivec2 texel = corner + glm::ivec2(right, up);
        if (!cutout_map.clamped) texel = (texel + image.size) % image.size;
        texel = glm::clamp(texel, glm::ivec2(0), image.size - 1);
        return static_cast<float>(*image.at(texel.x, texel.y)) / 255;
    };
    const glm::vec2 weight = glm::fract(position);
    const float below = glm::mix(opacity(0, 0), opacity(1, 0), weight.x);
    const float above = glm::mix(opacity(0, 1), opacity(1, 1), weight.x);
    return glm::mix(below, above, weight.y) < 0.5F;
}

}  // namespace shadowlab
