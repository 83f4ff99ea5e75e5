// Finding the flat surfaces of a scene, for techniques that need a ground.
#pragma once

#include <vector>

#include "core/memo.hpp"
#include "core/scene/surfaces.hpp"

namespace shadowlab {

struct Plane {
    glm::vec4 equation{0, 1, 0, 0};  ///< Its dot product with a homogeneous point is that point's height above it.
    float thickness = 0;             ///< How far its own triangles stray from it.
    float share = 0;                 ///< Of the area of all receivers.
    bool is_one_sided = false;       ///< It bounds solids, so it is never lit from behind.

    float height_of(glm::vec3 point) const { return glm::dot(equation, glm::vec4(point, 1)); }

    /// Supplies glsl/common/plane.glsl.
    void pass_to(gl::Shader& shader) const;

    bool operator==(const Plane&) const = default;
};

/// The planes in which a fair share of a scene's receivers lie.
class Planes {
public:
    /// Those that a light can reach, each turned to face it. The likeliest ground comes first: large, level, and in
    /// sight, which rules out a roof seen from indoors and the base under a paving.
    std::vector<Plane> facing(const Light& light, const Scene& scene, const GpuScene& geometry, const Surfaces& seen);

private:
    Memo found_;
    std::vector<Plane> planes_;
    Memo looked_;
    std::vector<bool> is_in_sight_;
};

}  // namespace shadowlab
