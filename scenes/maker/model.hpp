#pragma once

#include <filesystem>
#include <glm/glm.hpp>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "core/model/image.hpp"
#include "paints.hpp"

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

/// Shapes, gathered as the text of an OBJ file. It has no normals: the loader makes them.
class Model {
public:
    /// Shapes that follow have this material.
    void use(const Paint& paint);

    /// The same with a picture, whose alpha cuts it out. It is saved as NAME.png.
    void use(const std::string& name, const Image& texture);

    void box(glm::dvec3 low, glm::dvec3 high);

    /// A box that stands on the pose's origin.
    void block(glm::dvec3 size, const Pose& pose);

    /// A rectangle with no thickness, which stands on the pose's origin, faces along z and shows the whole texture.
    void card(glm::dvec2 size, const Pose& pose);

    /// An anticlockwise outline in x and y, given a thickness along z.
    void prism(const Outline& outline, double thickness, const Pose& pose);

    /// A profile of (radius, height), turned about y. It runs up from the axis and back to it, or is a closed loop.
    void lathe(const Outline& profile, int sides, const Pose& pose);

    void sphere(glm::dvec3 centre, double radius, int sides);
    void ring(double radius, double thickness, const Pose& pose);
    void rod(glm::dvec3 from, glm::dvec3 to, double radius);
    void cylinder(double radius, double height, const Pose& pose);
    void cone(double radius, double height, const Pose& pose);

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
    std::map<std::string, Image> textures_;
    size_t vertex_count_ = 0;
};

/// Numbers that look random, and are the same with any compiler and library.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    double between(double low, double high) {
        return glm::mix(low, high, static_cast<double>(engine_()) / std::mt19937::max());
    }

private:
    std::mt19937 engine_;
};

/// Points from one angle to another, both included, in degrees.
Outline arc(glm::dvec2 centre, double radius, double from, double to, int steps);

}  // namespace shadowlab::maker
