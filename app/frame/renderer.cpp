#include "frame/renderer.hpp"

#include <algorithm>

namespace shadowlab {
void Renderer::update(const Stage& stage, glm::ivec2 size) {
    if (scene_ != stage.scene()) {
        geometry_ = std::make_unique<GpuScene>(stage.scene(), geometry_.get());
        scene_ = stage.scene();
    }
    lights_.clear();
    for (const Light& light : stage.document.lights) lights_.push_back(scene_->localise(light));
    truths_.erase(truths_.lower_bound(lights_.size()), truths_.end());

    const Camera camera = stage.camera(size);
    if (surfaces_drawn_.is_stale(geometry_->version(), camera)) surfaces_.draw(device_, *geometry_, camera);
    for (auto& [light, truth] : truths_) truth.tracer.drop_all_but(request_for(light));
}

/// Leaves out what has no bearing on a shadow, so that a change of colour traces nothing again.
Tracer::Request Renderer::request_for(size_t light) const {
    const Light& source = lights_[light];
    return {scene_,
            surfaces_.camera,
            {source.type, source.position, source.direction, source.size},
            tracing_ == Tracing::background};
}

const Surfaces& Renderer::fitting_surfaces() {
    if (!fitted_to_) return surfaces_;
    if (other_surfaces_drawn_.is_stale(geometry_->version(), *fitted_to_))
        other_surfaces_.draw(device_, *geometry_, *fitted_to_);
    return other_surfaces_;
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
    if (kept.yardstick_drawn.is_stale(traced.result(), surfaces_.version, lights_[light])) {
        gl::Shader shader("frame/yardstick.glsl");
        surfaces_.pass_to(shader);
        lights_[light].pass_to(shader);
        traced.pass_to(shader);
        kept.yardstick.reshape({GL_R32F, surfaces_.camera.size});
        gl::Pass(device_, "yardstick", {&kept.yardstick}).fill(shader);
    }
    return kept.yardstick;
}

}  // namespace shadowlab
