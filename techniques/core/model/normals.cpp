#include "core/model/normals.hpp"

#include <cmath>

namespace shadowlab {

CornerNormals::CornerNormals(const Soup& soup, std::span<const uint32_t> welded,
                             std::span<const glm::vec3> face_normals)
    : soup_(soup), welded_(welded), face_normals_(face_normals) {
    given_.reserve(soup.normals.size());
    for (const glm::vec3& normal : soup.normals) given_.push_back(unit_or_zero(normal));
}

glm::vec3 CornerNormals::at(size_t corner) {
    const int given = soup_.triangles[corner / 3].corners[corner % 3].normal;
    if (given != Soup::absent && given_[given] != glm::vec3(0)) return given_[given];
    if (!meeting_) {
        meeting_.emplace(welded_, soup_.positions.size());
        weights_.reserve(welded_.size());
        for (size_t each = 0; each < welded_.size(); ++each) weights_.push_back(weight(each));
    }
    return generate(corner, *meeting_);
}

glm::vec3 CornerNormals::generate(size_t corner, const CornersByVertex& meeting) const {
    const glm::vec3 own = face_normals_[corner / 3];
    const int group = soup_.triangles[corner / 3].smoothing_group;
    const auto neighbours = meeting.at(welded_[corner]);
    constexpr size_t most_neighbours = 1000;  // The tip of a huge fan would take quadratic time.
    if (group == 0 || neighbours.size() > most_neighbours) return own;

    // A smoothing group says that its faces belong together, so it may bend further.
    const float crease = std::cos(glm::radians(group == Soup::absent ? 40.0F : 80.0F));
    glm::dvec3 sum(0);
    for (const uint32_t other : neighbours) {
        const glm::vec3 normal = face_normals_[other / 3];
        if (soup_.triangles[other / 3].smoothing_group == group && glm::dot(normal, own) > crease) {
            sum += glm::dvec3(normal) * weights_[other];
        }
    }
    return unit_or_zero(sum);
}

/// By angle, so that it does not matter how a face was cut up; by area, so that a bevel does not bend a wall.
double CornerNormals::weight(size_t corner) const {
    const auto point = [&](size_t step) { return soup_.positions[welded_[corner / 3 * 3 + (corner + step) % 3]]; };
    const glm::dvec3 a = point(1) - point(0);
    const glm::dvec3 b = point(2) - point(0);
    const double area = glm::length(glm::cross(a, b));
    return area * std::atan2(area, glm::dot(a, b));
}

}  // namespace shadowlab
