#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/model/soup.hpp"
#include "core/model/topology.hpp"

namespace shadowlab {

/// The unit vector along `v`; zero if it has no direction.
inline glm::vec3 unit_or_zero(glm::dvec3 v) {
    const double length = glm::length(v);
    return length > 0 && std::isfinite(length) ? v / length : glm::dvec3(0);
}

/// A unit normal for each corner of each triangle: the file's own where it gives a usable one, and otherwise the mean
/// of the faces that meet there without a crease.
class CornerNormals {
public:
    CornerNormals(const Soup& soup, std::span<const uint32_t> welded, std::span<const glm::vec3> face_normals);

    glm::vec3 at(size_t corner);

private:
    glm::vec3 generate(size_t corner, const CornersByVertex& meeting) const;
    double weight(size_t corner) const;

    const Soup& soup_;
    std::span<const uint32_t> welded_;
    std::span<const glm::vec3> face_normals_;
    std::vector<glm::vec3> given_;

    // These are made only if some corner needs them.
    std::optional<CornersByVertex> meeting_;
    std::vector<double> weights_;
};

}  // namespace shadowlab
