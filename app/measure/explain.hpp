// Why one pixel is lit or dark. The technique's numbers all come from the shader that drew it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "frame/shadows.hpp"

namespace shadowlab {

/// The part of a shadow map round the receiver, in texels.
struct MapPatch {
    std::vector<glm::vec4> squares;  ///< Corner, side, and 1 if it lets light through.
    std::vector<glm::vec3> taps;     ///< Place, and answer.
    std::vector<glm::vec2> searches;
    glm::vec2 receiver{0};
};

/// A cut through the pixel along the light. Points are scene units from the surface: across the rays, and along them.
struct CrossSection {
    float half_width = 0;
    float slope = 0;  ///< Of the receiver's plane.
    glm::vec2 biased{0};
    std::vector<glm::vec2> stored;
    std::vector<std::array<glm::vec2, 2>> surfaces;  ///< Where the cut meets the scene's triangles.
};

struct Explanation {
    float result = 1;
    std::optional<float> truth;  ///< Nothing while it is being traced.
    std::string blocker;         ///< What the ray to the middle of the light meets.
    std::vector<Figure> lines;
    std::optional<MapPatch> patch;
    std::optional<CrossSection> section;
};

/// The pixel counts from the bottom left.
Explanation explain(Renderer& renderer, Shadows& shadows, size_t light, glm::ivec2 pixel);

}  // namespace shadowlab
