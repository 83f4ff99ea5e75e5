#pragma once

#include <array>
#include <glm/glm.hpp>
#include <limits>
#include <memory>

namespace shadowlab {

struct Scene;

/// The points `origin + t * direction`, for t from `start` to `end`. With `end` under `start` it meets nothing.
struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0, 0, 1};
    float start = 0;
    float end = -1;
};

/// From a point to the centre of a light, at its homogeneous `Light::place`. It stops just short of a lamp, which may
/// have been put right on a ceiling.
inline Ray ray_to_light(glm::vec3 origin, glm::vec4 place) {
    const float end = place.w == 0 ? std::numeric_limits<float>::max() : 0.9999F;
    return {origin, glm::vec3(place) - origin * place.w, 0, end};
}

struct Hit {
    int part = -1;  ///< Negative for a miss.
    uint32_t triangle = 0;
    float t = 0;
};

/// Ray queries on a scene, by Embree. Triangles have two sides, and cut-outs let rays through.
class Rays {
public:
    /// Rays go in bundles, which are quickest when they run side by side.
    template <class T>
    using Bundle = std::array<T, 16>;

    explicit Rays(const Scene& scene);
    Rays(const Rays&) = delete;
    Rays& operator=(const Rays&) = delete;
    ~Rays();

    Bundle<Hit> first_hits(const Bundle<Ray>& rays) const;

    /// Whether each ray meets anything that casts shadows.
    Bundle<bool> blocked(const Bundle<Ray>& rays) const;

private:
    struct Embree;
    std::unique_ptr<Embree> embree_;
};

}  // namespace shadowlab
