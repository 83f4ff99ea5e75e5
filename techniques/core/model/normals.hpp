#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/model/soup.hpp"

namespace shadowlab {

/// The unit vector along `v`; zero if it has no direction.
glm::vec3 unit_or_zero(glm::dvec3 v);

/// A unit normal for each corner of each triangle: the file's own where it gives a usable one, and otherwise the mean
/// of the faces that meet there without a crease.
std::vector<glm::vec3> corner_normals(const Soup& soup, std::span<const uint32_t> welded,
                                      std::span<const glm::vec3> face_normals);

}  // namespace shadowlab
