#pragma once

#include <glm/glm.hpp>
#include <string>
#include <vector>

#include "core/model/mesh.hpp"

namespace shadowlab::test {

/// The text of an OBJ file, shape by shape. Metres, with the ground at y = 0.
class Shapes {
public:
    Shapes& line(const std::string& statement);

    /// A quad also gets texture coordinates from 0 to 1.
    Shapes& polygon(const std::vector<glm::dvec3>& corners);

    /// A level square that faces up.
    Shapes& plate(glm::dvec3 centre, double side);
    Shapes& ground(double side) { return plate({0, 0, 0}, side); }
    Shapes& box(glm::dvec3 low, glm::dvec3 high, bool with_lid = true);
    Shapes& sphere(glm::dvec3 centre, double radius, int sides = 24);

    const std::string& text() const { return text_; }

private:
    std::string text_ = "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
};

/// A ground with a box, a thin wall, a sphere, a pole and a floating plate on it.
Shapes yard();

double area_of(const Mesh& mesh);

}  // namespace shadowlab::test
