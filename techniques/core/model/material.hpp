#pragma once

#include <filesystem>
#include <glm/glm.hpp>
#include <memory>
#include <string>

#include "core/model/image.hpp"

namespace shadowlab {

struct TextureMap {
    std::filesystem::path file;
    std::shared_ptr<const Image> image;
    glm::vec2 scale{1};
    glm::vec2 offset{0};
    bool clamped = false;

    explicit operator bool() const { return image != nullptr; }
};

struct Material {
    std::string name;
    glm::vec3 color{0.7F};  ///< Linear.
    TextureMap color_map;   ///< sRGB.
    TextureMap cutout_map;  ///< Grey: the surface is absent where it is under a half.

    /// Its mean reflectance, texture included, from 0 to 1.
    float brightness() const;

    /// Samples the cut-out map just as the shaders do: bilinearly, from its top level.
    bool is_cut_away(glm::vec2 uv) const;
};

}  // namespace shadowlab
