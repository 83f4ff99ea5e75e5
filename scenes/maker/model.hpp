#pragma once

#include <filesystem>
#include <glm/glm.hpp>
#include <string>
#include <vector>

namespace shadowlab::maker {

using Outline = std::vector<glm::dvec2>;

/// Moves a shape into place: scale, then turn about x, then about y (in degrees), then move.
struct Pose {
    glm::dvec3 position{0};
    double yaw = 0;
    double pitch = 0;
    double scale = 1;

    glm::dvec3 apply(glm::dvec3 point) const;
};

/// Closed shapes, gathered as the text of an OBJ file. It has no normals: the loader makes them.
class Model {
public:
    /// Shapes that follow have this material. The colour is sRGB, as 0xRRGGBB.
    void use(const std::string& name, unsigned color);

    void box(glm::dvec3 low, glm::dvec3 high);

    /// An anticlockwise outline in x and y, given a thickness along z.
    void prism(const Outline& outline, double thickness, const Pose& pose);

    /// A profile of (radius, height), turned about y. It runs up from the axis and back to it, or is a closed loop.
    void lathe(const Outline& profile, int sides, const Pose& pose);

    void sphere(glm::dvec3 centre, double radius, int sides);
    void ring(double radius, double thickness, const Pose& pose);
    void rod(glm::dvec3 from, glm::dvec3 to, double radius);

    /// Writes `path` and an MTL file beside it.
    void save(const std::filesystem::path& path) const;

private:
    size_t vertex(glm::dvec3 point);
    void face(std::vector<size_t> corners);

    /// Joins two loops of vertices with quads.
    void band(const std::vector<size_t>& lower, const std::vector<size_t>& upper);
    void tube(const std::vector<size_t>& start, const std::vector<size_t>& end);

    std::string obj_;
    std::string mtl_;
    size_t vertex_count_ = 0;
};

/// Points from one angle to another, both included, in degrees.
Outline arc(glm::dvec2 centre, double radius, double from, double to, int steps);

}  // namespace shadowlab::maker
