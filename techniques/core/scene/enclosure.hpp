// Which shadow volumes hold the eye. Knowing that, volumes can be counted from the eye wherever it is.
#pragma once

#include <optional>
#include <vector>

#include "core/scene/camera.hpp"
#include "core/scene/scene.hpp"

namespace shadowlab {

/// How many triangles lie between the eye and a light, of those whose `Adjacency::facings` are not zero. There is no
/// answer if the eye is so near the side of a volume that the rasteriser might put it on the other side.
std::optional<int> volumes_round(glm::vec3 eye, const Scene& scene, const Light& light,
                                 const std::vector<int8_t>& facings);

/// The patches that the camera can see past, through their holes or because its near plane cuts them.
std::vector<const Patch*> see_through_casters(const Scene& scene, const Camera& camera);

/// A plane past which a sun's rays meet nothing more, not even the eye. Its dot product with a point is how far that
/// point's ray has to go.
glm::vec4 end_of_sunlight(const Scene& scene, const Light& sun, glm::vec3 eye);

}  // namespace shadowlab
