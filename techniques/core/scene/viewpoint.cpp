#include "core/scene/viewpoint.hpp"

#include <algorithm>

namespace shadowlab {

Frustum::Frustum(const glm::mat4& clip_from_world, bool open_near_end) {
    const glm::mat4 rows = glm::transpose(clip_from_world);
    const glm::vec4 near_plane = open_near_end ? glm::vec4(0, 0, 0, 1) : rows[2];
    planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
               rows[3] - rows[1], rows[3] - rows[2], near_plane};
}

bool Frustum::touches(const Bounds& box) const {
    const glm::vec4 centre(box.centre(), 1);
    const glm::vec3 reach = box.size() / 2.0F;
    return std::ranges::all_of(planes_, [&](const glm::vec4& plane) {
        return glm::dot(plane, centre) + glm::dot(glm::abs(glm::vec3(plane)), reach) >= 0;
    });
}

}  // namespace shadowlab
