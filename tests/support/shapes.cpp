#include "support/shapes.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "core/model/bounds.hpp"

namespace shadowlab::test {

Shapes& Shapes::line(const std::string& statement) {
    text_ += statement + "\n";
    return *this;
}

Shapes& Shapes::polygon(const std::vector<glm::dvec3>& corners) {
    std::string face = "f";
    for (int i = 0; i < std::ssize(corners); ++i) {
        line(fmt::format("v {:.9f} {:.9f} {:.9f}", corners[i].x, corners[i].y, corners[i].z));
        face += fmt::format(" {}/{}", i - std::ssize(corners), i % 4 + 1);
    }
    return line(face);
}

Shapes& Shapes::plate(glm::dvec3 centre, double side) {
    const auto corner = [&](double x, double z) { return centre + glm::dvec3(x, 0, z) * side / 2.0; };
    return polygon({corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)});
}

Shapes& Shapes::box(glm::dvec3 low, glm::dvec3 high, bool with_lid) {
    const auto c = Box<double>{low, high}.corners();
    polygon({c[0], c[4], c[6], c[2]}).polygon({c[1], c[3], c[7], c[5]});
    polygon({c[0], c[2], c[3], c[1]}).polygon({c[4], c[5], c[7], c[6]});
    polygon({c[0], c[1], c[5], c[4]});
    return with_lid ? polygon({c[2], c[6], c[7], c[3]}) : *this;
}

Shapes& Shapes::sphere(glm::dvec3 centre, double radius, int sides) {
    const auto point = [&](int around, int up) {
        const double turn = 2 * std::numbers::pi * (around % sides) / sides;
        const double fall = 2 * std::numbers::pi * up / sides;
        return centre +
               radius * glm::dvec3(std::sin(fall) * std::sin(turn), -std::cos(fall), std::sin(fall) * std::cos(turn));
    };
    for (int up = 0; up < sides / 2; ++up) {
        for (int i = 0; i < sides; ++i) {
            if (up > 0) polygon({point(i, up), point(i + 1, up), point(i + 1, up + 1)});
            if (up + 1 < sides / 2) polygon({point(i, up), point(i + 1, up + 1), point(i, up + 1)});
        }
    }
    return *this;
}

Shapes yard() {
    return Shapes()
        .ground(14)
        .box({-3, 0, -1}, {-1.5, 1.5, 0.5})
        .box({0.5, 0, -3}, {3.5, 1.6, -2.95})
        .sphere({1.2, 0.8, 1}, 0.8)
        .box({-0.6, 0, 2.4}, {-0.45, 2.5, 2.55})
        .plate({3.4, 1.6, 0}, 1.2);
}

double area_of(const Mesh& mesh) {
    double area = 0;
    for (size_t i = 0; i < mesh.triangle_count(); ++i) area += glm::length(mesh.area_vector(i));
    return area;
}

}  // namespace shadowlab::test
