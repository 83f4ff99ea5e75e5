#pragma once

#include <memory>
#include <vector>

#include "core/gl/shader.hpp"
#include "core/scene/scene.hpp"

namespace shadowlab {

/// A part's colour and role, as glsl/common/surface.glsl has them.
glm::vec4 paint_of(const Part& part);

/// The paints of a scene that has only a few plain colours. A pixel can then name its paint in six bits, and the
/// surfaces take half the memory, which a software driver spends much of a frame waiting for.
class Palette {
public:
    static constexpr int capacity = 1 << 6;

    /// Null if the scene has too many paints, or colours that vary across a part.
    static std::shared_ptr<const Palette> of(const Scene& scene);

    int place_of(const Part& part) const;

    /// Supplies glsl/common/surface.glsl.
    void pass_to(gl::Shader& shader) const;

private:
    std::vector<glm::vec4> paints_;
    gl::Texture texture_;
};

}  // namespace shadowlab
