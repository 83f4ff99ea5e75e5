#include "frame/renderer.hpp"

#include <algorithm>
#include <utility>

#include "core/finally.hpp"

namespace shadowlab {

void Renderer::update(const Stage& stage, glm::ivec2 size) {
    if (scene_ != stage.scene()) {
        geometry_ = std::make_unique<GpuScene>(stage.scene(), geometry_.get());
        scene_ = stage.scene();
    }
    lights_.clear();
    for (size_t i = 0; i < stage.document.lights.size(); ++i) lights_.push_back(scene_->localise(stage.light(i)));
    truths_.erase(truths_.lower_bound(lights_.size()), truths_.end());

    const Camera camera = stage.camera(size);
    surfaces_drawn_.redo_if_stale(std::tuple(geometry_->version(), camera),
                                  [&] { surfaces_.draw(device_, *geometry_, camera); });
    for (auto& [light, truth] : truths_) truth.tracer.drop_all_but(request_for(light));
}

/// Leaves out what has no bearing on a shadow, so that a change of colour traces nothing again.
Tracer::Request Renderer::request_for(size_t light) const {
    const Light& source = lights_[light];
    return {scene_,
            surfaces_.camera,
            {.type = source.type,
             .position = source.position,
             .direction = source.direction,
             .size = source.size,
             .shadows = source.shadows},
            tracing_ == Tracing::background};
}

const Surfaces& Renderer::fitting_surfaces() {
    if (!fitted_to_) return surfaces_;
    other_surfaces_drawn_.redo_if_stale(std::tuple(geometry_->version(), *fitted_to_),
                                        [&] { other_surfaces_.draw(device_, *geometry_, *fitted_to_); });
    return other_surfaces_;
}

void Renderer::while_nudged(const std::function<void()>& draw) {
    glm::vec2 depths(0, 1e-9);  // Their sum, and their number.
    for (const glm::vec4& point : surfaces_.sample()) depths += glm::vec2(point.w, 1);
    Camera nudged = fitting_camera();
    nudged.eye += nudged.axes * glm::vec3(0.8F, 0.3F, 0.5F) * (1e-3F * depths.x / depths.y);
    nudged.axes = frame_along(glm::normalize(nudged.forward() + nudged.axes[0] * glm::radians(0.1F)));

    const Finally restore([this, before = std::exchange(fitted_to_, nudged)] { fitted_to_ = before; });
    draw();
}

void Renderer::invalidate() {
    if (geometry_) geometry_->touch();
}

const TruthTexture& Renderer::truth(size_t light) {
    LightTruth& truth = truths_[light];
    truth.tracer.request(request_for(light));
    truth.texture.update(truth.tracer.result(tracing_ == Tracing::wait));
    return truth.texture;
}

const gl::Texture& Renderer::yardstick(size_t light) {
    const TruthTexture& traced = truth(light);
    LightTruth& kept = truths_[light];
    kept.yardstick_drawn.redo_if_stale(std::tuple(traced.result(), surfaces_.version, lights_[light]), [&] {
        gl::Shader shader("frame/yardstick.glsl");
        surfaces_.pass_to(shader);
        lights_[light].pass_to(shader);
        traced.pass_to(shader);
        kept.yardstick.reshape({GL_R32F, surfaces_.camera.size});
        gl::Pass(device_, "yardstick", {&kept.yardstick}).fill(shader);
    });
    return kept.yardstick;
}

}  // namespace shadowlab
