#include "core/film.hpp"

namespace shadowlab {

const gl::Texture& DepthStencil::copy(Context& context, bool lifted) {
    if (!copied_.is_stale(context.surfaces.version, lifted)) return texture_;
    texture_.reshape({GL_DEPTH32F_STENCIL8, context.camera.size});
    glTextureParameteri(texture_.id(), GL_DEPTH_STENCIL_TEXTURE_MODE, GL_STENCIL_INDEX);

    gl::Shader shader("common/copy_depth.glsl");
    context.surfaces.pass_to(shader.set("lift", lifted ? ray_lift : 0.0));
    gl::Pass(context.device, "copy depth", {.depth = &texture_}, {.depth_write = true}).fill(shader);
    return texture_;
}

const gl::Texture& Film::texture(const Context& context) {
    texture_.reshape({GL_RGBA8, context.camera.size});
    return texture_;
}

gl::Stencil draw_once(GLint armed) {
    return {GL_EQUAL, armed, {.depth_passes = GL_INCR}, {.depth_passes = GL_INCR}};
}

gl::Shader camera_shader(const Context& context, std::string file) {
    gl::Shader shader(std::move(file));
    context.surfaces.pass_to(shader);
    context.light.pass_to(shader);
    context.settings.pass_to(shader);
    return shader;
}

}  // namespace shadowlab
