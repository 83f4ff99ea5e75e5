#include "core/scene/camera.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "core/gl/shader.hpp"

namespace shadowlab {

glm::vec2 Camera::half_extent() const {
    return tan_half_fov * glm::vec2(size) / static_cast<float>(size.y);
}

glm::mat4 Camera::clip_from_eye() const {
    glm::mat4 projection(0);
    projection[0].x = 1 / half_extent().x;
    projection[1].y = 1 / half_extent().y;
    projection[2].z = -depth_terms().y;
    projection[3].z = depth_terms().x;
    projection[2].w = 1;
    return projection * glm::mat4(glm::transpose(axes));
}

glm::mat4 Camera::clip_from_world() const {
    return glm::translate(clip_from_eye(), -eye);
}

std::array<glm::vec3, 8> Camera::slice(float from, float to) const {
    auto corners = Bounds{{-1, -1, from}, {1, 1, to}}.corners();
    for (glm::vec3& corner : corners) corner = eye + ray(corner) * corner.z;
    return corners;
}

Viewpoint Camera::viewpoint() const {
    return {clip_from_world(), glm::vec4(eye, 1), near_reach()};
}

void Camera::pass_to(gl::Shader& shader) const {
    shader.set("eye", eye)
        .set("clip_from_eye", clip_from_eye())
        .set("ray_from_ndc", glm::mat3(axes[0] * half_extent().x, axes[1] * half_extent().y, axes[2]))
        .set("depth_buffer_terms", depth_terms())
        .set("pixel_angle", pixel_angle());
}

}  // namespace shadowlab
