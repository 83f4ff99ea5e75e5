#pragma once

#include <functional>
#include <glm/glm.hpp>
#include <span>

namespace shadowlab {

/// Cuts a polygon of n corners into n - 2 triangles of the same winding, and passes each one's corners to `emit`.
/// It may be concave, and may visit a point twice, as an outline bridged to a hole does.
void triangulate(std::span<const glm::dvec3> outline, const std::function<void(size_t, size_t, size_t)>& emit);

}  // namespace shadowlab
