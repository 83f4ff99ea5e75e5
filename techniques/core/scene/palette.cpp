#include "core/scene/palette.hpp"

#include <algorithm>

namespace shadowlab {

glm::vec4 paint_of(const Part& part) {
    return {part.material.color, (part.role.casts ? 1 : 0) + (part.role.receives ? 2 : 0)};
}

std::shared_ptr<const Palette> Palette::of(const Scene& scene) {
    Palette palette;
    for (const Part& part : scene.parts) {
        if (palette.place_of(part) == std::ssize(palette.paints_)) palette.paints_.push_back(paint_of(part));
        if (part.material.color_map || part.has_vertex_colors || palette.paints_.size() > capacity) return nullptr;
    }
    palette.paints_.resize(capacity, glm::vec4(0));
    palette.texture_.reshape({GL_RGBA32F, {capacity, 1}});
    palette.texture_.upload(GL_RGBA, GL_FLOAT, palette.paints_.data());
    return std::make_shared<const Palette>(std::move(palette));
}

int Palette::place_of(const Part& part) const {
    return static_cast<int>(std::ranges::find(paints_, paint_of(part)) - paints_.begin());
}

void Palette::pass_to(gl::Shader& shader) const {
    shader.define("SURFACE_PALETTE", std::to_string(capacity)).bind("surface_palette", texture_);
}

}  // namespace shadowlab
