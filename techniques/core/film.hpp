// Targets for techniques that draw geometry from the camera, into the scene as it stands.
#pragma once

#include "core/context.hpp"

namespace shadowlab {

/// A copy of the camera's depth, with a stencil buffer beside it. Shaders read the stencil values.
class DepthStencil {
public:
    /// With `lifted`, each surface is moved toward the eye, by as much as the reference lifts its rays off it. Then
    /// nothing that is drawn on a surface can fight with it: it is simply behind.
    const gl::Texture& copy(Context& context, bool lifted = true);

private:
    gl::Texture texture_;
    Memo copied_;
};

/// A clear sheet over the picture, to draw translucent things on. Its colour is premultiplied by its alpha.
class Film {
public:
    const gl::Texture& texture(const Context& context);

private:
    gl::Texture texture_;
};

/// A second one, for what only a view shows.
struct Sketch : Film {};

/// Lets each pixel be drawn once: it passes where the stencil is `armed`, and disarms it.
gl::Stencil draw_once(GLint armed);

/// A shader with all that common/camera.glsl and common/light.glsl read, and the technique's parameters.
gl::Shader camera_shader(const Context& context, std::string file);

}  // namespace shadowlab
