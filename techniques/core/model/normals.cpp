#include "core/model/normals.hpp"

#include <cmath>
#include <optional>

#include "core/model/topology.hpp"

namespace shadowlab {
namespace {

class NormalMaker {
public:
    NormalMaker(const Soup& soup, std::span<const uint32_t> welded, std::span<const glm::vec3> face_normals)
        : soup_(soup), welded_(welded), face_normals_(face_normals), meeting_(welded, soup.positions.size()) {
        weights_.reserve(welded.size());
        for (size_t corner = 0; corner < welded.size(); ++corner) weights_.push_back(weight(corner));
    }

    glm::vec3 at(size_t corner) const {
        const glm::vec3 own = face_normals_[corner / 3];
        const int group = soup_.triangles[corner / 3].smoothing_group;
        const auto neighbours = meeting_.at(welded_[corner]);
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

private:
    /// By angle, so that it does not matter how a face was cut up; by area, so that a bevel does not bend a wall.
    double weight(size_t corner) const {
        const auto point = [&](size_t step) { return soup_.positions[welded_[corner / 3 * 3 + (corner + step) % 3]]; };
        const glm::dvec3 a = point(1) - point(0);
        const glm::dvec3 b = point(2) - point(0);
        const double area = glm::length(glm::cross(a, b));
        return area * std::atan2(area, glm::dot(a, b));
    }

    const Soup& soup_;
    std::span<const uint32_t> welded_;
    std::span<const glm::vec3> face_normals_;
    CornersByVertex meeting_;
    std::vector<double> weights_;
};

}  // namespace

glm::vec3 unit_or_zero(glm::dvec3 v) {
    const double length = glm::length(v);
    return length > 0 && std::isfinite(length) ? v / length : glm::dvec3(0);
}

std::vector<glm::vec3> corner_normals(const Soup& soup, std::span<const uint32_t> welded,
                                      std::span<const glm::vec3> face_normals) {
    std::vector<glm::vec3> normals(welded.size(), glm::vec3(0));
    std::optional<NormalMaker> maker;
    for (size_t corner = 0; corner < normals.size(); ++corner) {
        const int given = soup.triangles[corner / 3].corners[corner % 3].normal;
        if (given != Soup::absent) normals[corner] = unit_or_zero(soup.normals[given]);
        if (normals[corner] != glm::vec3(0)) continue;
        if (!maker) maker.emplace(soup, welded, face_normals);
        normals[corner] = maker->at(corner);
    }
    return normals;
}

}  // namespace shadowlab
