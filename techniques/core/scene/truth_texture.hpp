#pragma once

#include "core/gl/shader.hpp"
#include "core/scene/tracer.hpp"

namespace shadowlab {

/// A tracer's latest result, on the GPU.
class TruthTexture {
public:
    void update(const Tracer::Result& result);

    const Tracer::Result& result() const { return result_; }

    /// Supplies glsl/common/truth.glsl.
    void pass_to(gl::Shader& shader) const;

private:
    Tracer::Result result_;
    gl::Texture texture_;  ///< Visibility and depth.
};

}  // namespace shadowlab
