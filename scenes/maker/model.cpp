#include "model.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/color_space.hpp>

#include "core/files.hpp"
#include "core/scene/light.hpp"

namespace shadowlab::maker {

glm::dvec3 Pose::apply(glm::dvec3 point) const {
    const glm::dmat4 turned = glm::rotate(glm::dmat4(1), glm::radians(yaw), {0, 1, 0});
    return position + glm::dmat3(glm::rotate(turned, glm::radians(pitch), {1, 0, 0})) * point * scale;
}

Outline arc(glm::dvec2 centre, double radius, double from, double to, int steps) {
    Outline points;
    for (int i = 0; i <= steps; ++i) {
        const double angle = glm::radians(glm::mix(from, to, static_cast<double>(i) / steps));
        points.push_back(centre + radius * glm::dvec2(std::cos(angle), std::sin(angle)));
    }
    return points;
}

void Model::use(const Paint& paint) {
    const auto [name, color] = paint;
    obj_ += fmt::format("usemtl {}\n", name);
    const std::string heading = fmt::format("newmtl {}\n", name);
    const glm::dvec3 linear = glm::convertSRGBToLinear(glm::dvec3(color >> 16, color >> 8 & 255, color & 255) / 255.0);
    if (mtl_.find(heading) == std::string::npos)
        mtl_ += fmt::format("{}Kd {:.3f} {:.3f} {:.3f}\n", heading, linear.r, linear.g, linear.b);
}

void Model::use(const std::string& name, const Image& texture) {
    obj_ += fmt::format("usemtl {}\n", name);
    if (textures_.emplace(name, texture).second) mtl_ += fmt::format("newmtl {0}\nmap_Kd {0}.png\n", name);
}

size_t Model::vertex(glm::dvec3 point) {
    point = glm::round(point * 1e4) / 1e4 + 0.0;  // Adding zero turns -0 into 0.
    obj_ += fmt::format("v {} {} {}\n", point.x, point.y, point.z);
    return ++vertex_count_;
}

void Model::face(std::vector<size_t> corners) {
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());  // A quad at a pole is a triangle.
    obj_ += fmt::format("f {}\n", fmt::join(corners, " "));
}

void Model::band(const std::vector<size_t>& lower, const std::vector<size_t>& upper) {
    for (size_t i = 0; i < lower.size(); ++i) {
        const size_t next = (i + 1) % lower.size();
        face({lower[i], lower[next], upper[next], upper[i]});
    }
}

void Model::tube(const std::vector<size_t>& start, const std::vector<size_t>& end) {
    band(start, end);
    face({start.rbegin(), start.rend()});
    face(end);
}

void Model::prism(const Outline& outline, double thickness, const Pose& pose) {
    std::vector<size_t> back;
    std::vector<size_t> front;
    for (const glm::dvec2& point : outline) {
        back.push_back(vertex(pose.apply({point, -thickness / 2})));
        front.push_back(vertex(pose.apply({point, thickness / 2})));
    }
    tube(back, front);
}

void Model::box(glm::dvec3 low, glm::dvec3 high) {
    prism({{low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y}}, high.z - low.z,
          {{0, 0, (low.z + high.z) / 2}});
}

void Model::block(glm::dvec3 size, const Pose& pose) {
    prism({{-size.x / 2, 0}, {size.x / 2, 0}, {size.x / 2, size.y}, {-size.x / 2, size.y}}, size.z, pose);
}

void Model::card(glm::dvec2 size, const Pose& pose) {
    std::string corners;
    for (int uv = 1; const glm::dvec2 corner : {glm::dvec2(-0.5, 0), {0.5, 0}, {0.5, 1}, {-0.5, 1}})
        corners += fmt::format(" {}/{}", vertex(pose.apply({corner * size, 0})), uv++);
    obj_ += fmt::format("f{}\n", corners);
}

void Model::lathe(const Outline& profile, int sides, const Pose& pose) {
    std::vector<size_t> below;
    for (const glm::dvec2& point : profile) {
        std::vector<size_t> loop;
        for (const glm::dvec2& around : arc({0, 0}, point.x, 360.0 / sides, 360, sides - 1)) {
            const bool repeats_pole = point.x < 1e-9 && !loop.empty();
            loop.push_back(repeats_pole ? loop.front() : vertex(pose.apply({around.x, point.y, -around.y})));
        }
        if (!below.empty()) band(below, loop);
        below = loop;
    }
}

void Model::sphere(glm::dvec3 centre, double radius, int sides) {
    lathe(arc({0, 0}, radius, -90, 90, sides / 2), sides, {centre});
}

void Model::ring(double radius, double thickness, const Pose& pose) {
    lathe(arc({radius, 0}, thickness / 2, 0, 360, 12), 56, pose);
}

void Model::rod(glm::dvec3 from, glm::dvec3 to, double radius) {
    const glm::dmat3 axes = frame_along(glm::normalize(to - from));
    constexpr int sides = 10;
    std::vector<size_t> start;
    std::vector<size_t> end;
    for (const glm::dvec2& around : arc({0, 0}, radius, 360, 360.0 / sides, sides - 1)) {
        start.push_back(vertex(from + axes * glm::dvec3(around, 0)));
        end.push_back(vertex(to + axes * glm::dvec3(around, 0)));
    }
    tube(start, end);
}

void Model::cylinder(double radius, double height, const Pose& pose) {
    lathe({{0, 0}, {radius, 0}, {radius, height}, {0, height}}, 40, pose);
}

void Model::cone(double radius, double height, const Pose& pose) {
    lathe({{0, 0}, {radius, 0}, {radius / 50, height}, {0, height}}, 40, pose);
}

void Model::save(const fs::path& path) const {
    const fs::path library = fs::path(path).replace_extension(".mtl");
    const char* corners_of_cards = obj_.find('/') == std::string::npos ? "" : "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
    write_file(path, fmt::format("# Made by scenes/maker.\nmtllib {}\n{}{}", library.filename().string(),
                                 corners_of_cards, obj_));
    for (const auto& [name, texture] : textures_) write_png(path.parent_path() / (name + ".png"), texture);
    write_file(library, mtl_);
}

}  // namespace shadowlab::maker
