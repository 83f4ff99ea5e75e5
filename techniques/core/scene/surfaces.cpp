#include "core/scene/surfaces.hpp"

#include "core/memo.hpp"

namespace shadowlab {

void Surfaces::draw(gl::Device& device, const GpuScene& geometry, const Camera& new_camera) {
    camera = new_camera;
    version = next_version();
    depth.reshape({GL_DEPTH_COMPONENT32F, camera.size});
    palette = geometry.palette();
    features.reshape({static_cast<GLenum>(palette ? GL_RG32UI : GL_RGBA32UI), camera.size});

    gl::Pass pass(device, "surfaces", {&features, &depth}, {.depth_test = GL_GREATER, .depth_write = true});
    pass.clear_depth(0);
    gl::Shader shader("frame/surfaces.glsl");
    camera.pass_to(shader);
    geometry.draw_surfaces(pass, shader, camera.viewpoint());
}

std::vector<glm::vec4> Surfaces::sample() const {
    constexpr int rows = 16;
    std::vector<glm::vec4> points;
    for (int row = 0; row < rows; ++row) {
        const int y = (2 * row + 1) * camera.size.y / (2 * rows);
        const std::vector<float> stored =
            depth.read<float>(GL_DEPTH_COMPONENT, GL_FLOAT, 0, {0, y}, {camera.size.x, 1});
        for (int x = 0; x < camera.size.x; x += 1 + camera.size.x / 100) {
            const float distance = camera.depth_of(stored[x]);
            if (stored[x] > 0)
                points.emplace_back(camera.eye + camera.ray(camera.pixel_centre({x, y})) * distance, distance);
        }
    }
    return points;
}

void Surfaces::pass_to(gl::Shader& shader) const {
    camera.pass_to(shader);
    shader.bind("surface_features", features).bind("surface_depths", depth);
    if (palette) palette->pass_to(shader);
}

}  // namespace shadowlab
