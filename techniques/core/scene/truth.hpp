// The ray-traced shadow that every technique is measured against. It has its own camera rays, so that it shares no
// fault with the rasteriser.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/scene/camera.hpp"
#include "core/scene/scene.hpp"

namespace shadowlab {

/// How far off a surface its rays start, as a share of its distance from the eye.
constexpr double ray_lift = 2e-5;

/// What the camera's rays meet. Pixels run from the bottom left, row by row.
struct Sight {
    struct Point {
        float depth = 0;      ///< Zero for the sky, and for a surface that receives no shadows.
        glm::vec3 normal{0};  ///< The triangle's own, turned toward the camera.
        glm::vec3 origin{0};  ///< Just off the surface, where rays to the light start.
    };

    Camera camera;
    std::vector<Point> points;
};

struct Truth {
    std::shared_ptr<const Sight> sight;
    std::vector<float> visibility;  ///< The share of the light's disc that each pixel sees.
    float progress = 0;             ///< 1 once it is final.
};

Sight trace_sight(const Scene& scene, const Camera& camera);

/// Traces a shadow in rounds: one for a light of no size, and otherwise as many as its penumbrae need.
class ShadowTrace {
public:
    ShadowTrace(const Scene& scene, std::shared_ptr<const Sight> sight, const Light& light);

    /// Traces the next round, and returns the truth so far. It is worthless if `cancelled` ever said yes.
    Truth refine(const std::function<bool()>& cancelled);

private:
    void find_penumbrae();
    void trace_tile(glm::ivec2 corner, int samples);

    const Scene& scene_;
    std::shared_ptr<const Sight> sight_;
    Light light_;
    int samples_done_ = 0;
    std::vector<uint8_t> wanted_;  ///< Whether a pixel takes part in the next round.
    std::vector<uint8_t> samples_;
    std::vector<uint8_t> lit_samples_;
};

}  // namespace shadowlab
