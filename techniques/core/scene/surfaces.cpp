#include "core/scene/surfaces.hpp"

#include "core/memo.hpp"

namespace shadowlab {

void Surfaces::draw(gl::Device& device, const GpuScene& geometry, const Camera& new_camera) {
    camera = new_camera;
    version = next_version();
    depth.reshape({GL_DEPTH_COMPONENT32F, camera.size});
    features.reshape({GL_RGBA32UI, camera.size});

    gl::Pass pass(device, "surfaces", {&features, &depth}, {.depth_test = GL_GREATER, .depth_write = true});
    pass.clear_depth(0);
    gl::Shader shader("frame/surfaces.glsl");
    camera.pass_to(shader);
    geometry.draw_surfaces(pass, shader, camera.viewpoint());
}

void Surfaces::pass_to(gl::Shader& shader) const {
    camera.pass_to(shader);
    shader.bind("surface_features", features).bind("surface_depths", depth);
}

}  // namespace shadowlab
