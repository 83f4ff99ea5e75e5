// A distance transform in two sweeps, as for images, except that each pixel passes on the point of its nearest edge,
// and only to neighbours on the same surface.
#include "measure/edges.hpp"

#include <array>
#include <cmath>
#include <limits>

namespace shadowlab {
namespace {

class EdgeFinder {
public:
    EdgeFinder(const Truth& truth, const Light& light)
        : points_(truth.sight->points),
          visibility_(truth.visibility),
          size_(truth.sight->camera.size),
          pixel_angle_(truth.sight->camera.pixel_angle()),
          place_(light.place()),
          nearest_(points_.size(), none),
          squared_(points_.size(), std::numeric_limits<float>::infinity()) {}

    std::vector<float> run() {
        sweep(1);
        sweep(-1);
        for (float& distance : squared_) distance = std::sqrt(distance);
        return std::move(squared_);
    }

private:
    static constexpr int none = -1;

    void sweep(int step) {
        for (int row = 0; row < size_.y; ++row) {
            const int y = step > 0 ? row : size_.y - 1 - row;
            const int first = step > 0 ? 0 : size_.x - 1;
            for (int x = first; x >= 0 && x < size_.x; x += step) {
                for (const glm::ivec2 offset : {glm::ivec2(-1, 0), {-1, -1}, {0, -1}, {1, -1}})
                    take({x, y}, offset * step);
            }
            for (int x = size_.x - 1 - first; x >= 0 && x < size_.x; x -= step) take({x, y}, {step, 0});
        }
    }

    /// Lets a pixel learn from one neighbour.
    void take(glm::ivec2 pixel, glm::ivec2 offset) {
        const glm::ivec2 other = pixel + offset;
        if (other.x < 0 || other.y < 0 || other.x >= size_.x || other.y >= size_.y) return;
        const int own = pixel.y * size_.x + pixel.x;
        const int neighbour = other.y * size_.x + other.x;
        const int edge = visibility_[own] != visibility_[neighbour] ? own : nearest_[neighbour];
        if (edge == none || edge == nearest_[own] || squared_[own] == 0 ||
            !are_joined(points_[own], points_[neighbour]))
            return;

        const glm::vec3 apart = points_[edge].origin - points_[own].origin;
        const glm::vec3 toward = glm::vec3(place_) - points_[own].origin * place_.w;
        const glm::vec3 across = apart - toward * (glm::dot(apart, toward) / glm::dot(toward, toward));
        if (glm::dot(across, across) >= squared_[own]) return;
        squared_[own] = glm::dot(across, across);
        nearest_[own] = edge;
    }

    /// Neighbours on one surface lie close to each other's planes, and have no sharp crease between them.
    bool are_joined(const Sight::Point& a, const Sight::Point& b) const {
        if (a.depth == 0 || b.depth == 0 || glm::dot(a.normal, b.normal) < 0.5F) return false;
        return std::abs(glm::dot(b.origin - a.origin, a.normal + b.normal)) < 4 * pixel_angle_ * a.depth;
    }

    const std::vector<Sight::Point>& points_;
    const std::vector<float>& visibility_;
    glm::ivec2 size_;
    float pixel_angle_;
    glm::vec4 place_;
    std::vector<int> nearest_;
    std::vector<float> squared_;
};

}  // namespace

std::vector<float> distances_to_edges(const Truth& truth, const Light& light) {
    return EdgeFinder(truth, light).run();
}

}  // namespace shadowlab
