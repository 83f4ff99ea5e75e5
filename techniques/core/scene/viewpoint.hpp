#pragma once

#include <array>
#include <glm/glm.hpp>

#include "core/model/bounds.hpp"

namespace shadowlab {

/// The four sides and the two ends of what a projection sees.
class Frustum {
public:
    /// With `open_near_end` it reaches back past the near plane, as it does under depth clamp.
    explicit Frustum(const glm::mat4& clip_from_world, bool open_near_end = false);

    /// May say yes for a box that just misses a corner.
    bool touches(const Bounds& box) const;

    /// Each faces inwards.
    const std::array<glm::vec4, 6>& planes() const { return planes_; }

private:
    std::array<glm::vec4, 6> planes_;
};

/// What culling needs to know of a camera or a light.
struct Viewpoint {
    glm::mat4 clip_from_world{1};
    glm::vec4 place{0};    ///< Homogeneous, as `Light::place`.
    float near_reach = 0;  ///< How far from `place` the near plane can cut a solid open.
    bool open_near_end = false;

    /// Whether it stands clear of a box, so that a solid in there shows only its front faces.
    bool is_outside(const Bounds& box) const { return place.w == 0 || box.distance_to(place) > near_reach; }
};

}  // namespace shadowlab
