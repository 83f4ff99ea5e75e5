#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "core/gl/device.hpp"
#include "core/memo.hpp"
#include "core/scene/surfaces.hpp"
#include "core/scene/truth_texture.hpp"
#include "document/stage.hpp"

namespace shadowlab {

/// Whether a frame waits for the ray-traced truth, or shows what there is of it so far.
enum class Tracing { wait, background };

/// What every pane shares: the scene on the GPU, the surfaces that the camera sees, the lights, and their truth.
class Renderer {
public:
    Renderer(gl::Device& device, Tracing tracing) : device_(device), tracing_(tracing) {}

    /// Catches up with the stage, drawing only what has changed.
    void update(const Stage& stage, glm::ivec2 size);

    /// Has techniques fit their maps to another camera than the one that draws the picture.
    void fit_to(const std::optional<Camera>& camera) { fitted_to_ = camera; }
    const Camera& fitting_camera() const { return fitted_to_ ? *fitted_to_ : surfaces_.camera; }

    /// What that camera sees, drawn only if it is asked for.
    const Surfaces& fitting_surfaces();

    /// Runs `draw` with maps fitted to that camera after a nudge: a turn of a tenth of a degree, and a move by a
    /// thousandth of its distance from what it sees.
    void while_nudged(const std::function<void()>& draw);

    /// Makes the next update, and each pane's next picture, start from nothing.
    void invalidate();

    /// Starts the trace, if the light or the camera has changed.
    const TruthTexture& truth(size_t light);

    /// What there is of it, without starting anything.
    Tracer::Result truth_so_far(size_t light) { return truths_[light].tracer.result(false); }

    /// The truth at each pixel that is scored, and -1 elsewhere.
    const gl::Texture& yardstick(size_t light);

    gl::Device& device() const { return device_; }
    const Scene& scene() const { return *scene_; }
    const GpuScene& geometry() const { return *geometry_; }
    const Surfaces& surfaces() const { return surfaces_; }

    /// In the scene's own coordinates.
    const std::vector<Light>& lights() const { return lights_; }

private:
    struct LightTruth {
        Tracer tracer;
        TruthTexture texture;
        gl::Texture yardstick;
        Memo yardstick_drawn;
    };

    Tracer::Request request_for(size_t light) const;

    gl::Device& device_;
    Tracing tracing_;
    std::shared_ptr<const Scene> scene_;
    std::unique_ptr<GpuScene> geometry_;
    Surfaces surfaces_;
    Memo surfaces_drawn_;
    std::optional<Camera> fitted_to_;
    Surfaces other_surfaces_;
    Memo other_surfaces_drawn_;
    std::vector<Light> lights_;
    std::map<size_t, LightTruth> truths_;
};

}  // namespace shadowlab
