#pragma once

#include <array>
#include <glm/glm.hpp>
#include <string>
#include <vector>

#include "core/model/material.hpp"

namespace shadowlab {

/// Triangles as an OBJ file lists them, with every index checked. `make_mesh` turns them into something to draw.
struct Soup {
    static constexpr int absent = -1;

    struct Corner {
        int position = 0;
        int uv = absent;
        int normal = absent;
    };

    struct Triangle {
        std::array<Corner, 3> corners;
        int material = 0;
        int smoothing_group = absent;  ///< Zero is flat.
    };

    std::vector<glm::dvec3> positions;
    std::vector<glm::vec3> colors;  ///< sRGB, one for each position, or none.
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec3> normals;
    std::vector<Triangle> triangles;
    std::vector<Material> materials;
    std::vector<std::string> warnings;
};

}  // namespace shadowlab
