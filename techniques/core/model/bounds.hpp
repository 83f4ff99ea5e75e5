#pragma once

#include <array>
#include <glm/glm.hpp>
#include <limits>

namespace shadowlab {

/// An axis-aligned box. It starts empty.
template <class Real>
struct Box {
    using Point = glm::vec<3, Real>;

    Point min{std::numeric_limits<Real>::max()};
    Point max{std::numeric_limits<Real>::lowest()};

    void add(const Point& point) { add(Box{point, point}); }
    void add(const Box& other) { *this = {glm::min(min, other.min), glm::max(max, other.max)}; }

    bool empty() const { return min.x > max.x || min.y > max.y || min.z > max.z; }
    Point centre() const { return (min + max) / Real(2); }
    Point size() const { return max - min; }
    Real radius() const { return glm::length(size()) / 2; }

    /// Zero from inside.
    Real distance_to(const Point& point) const { return glm::distance(point, glm::clamp(point, min, max)); }
    Real farthest_from(const Point& point) const { return glm::length(glm::max(point - min, max - point)); }

    /// Bits 0, 1 and 2 of a corner's index choose `max` for x, y and z.
    std::array<Point, 8> corners() const {
        std::array<Point, 8> points;
        for (int i = 0; i < 8; ++i) points[i] = glm::mix(min, max, glm::bvec3(i & 1, i & 2, i & 4));
        return points;
    }

    Box overlap(const Box& other) const { return {glm::max(min, other.min), glm::min(max, other.max)}; }
    Box grown(Real margin) const { return {min - margin, max + margin}; }

    /// The box around this one after an affine transform.
    Box transformed(const glm::mat<4, 4, Real>& matrix) const {
        const Point middle = matrix * glm::vec<4, Real>(centre(), 1);
        Point reach(0);
        for (int axis = 0; axis < 3; ++axis) reach += glm::abs(Point(matrix[axis])) * size()[axis] / Real(2);
        return {middle - reach, middle + reach};
    }

    bool operator==(const Box&) const = default;
};

using Bounds = Box<float>;

}  // namespace shadowlab
