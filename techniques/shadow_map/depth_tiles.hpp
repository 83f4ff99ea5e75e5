#pragma once

#include <vector>

#include "core/context.hpp"

namespace shadowlab::maps {

/// The nearest and farthest receiver in each tile of the picture, reduced on the GPU from this frame's depth. They are
/// few enough to read back, and they serve every cascade and every direction of the light until the camera moves.
class DepthTiles {
public:
    void reduce(Context& context);

    /// The camera depths between which all visible receivers lie.
    glm::vec2 range() const { return range_; }

    /// The box, along `axes`, around the visible receivers within a slice of depths.
    Bounds outline(const glm::mat3& axes, glm::vec2 slice) const;

private:
    Memo reduced_;
    Camera camera_;
    gl::Texture texture_;
    std::vector<glm::vec2> tiles_;
    glm::vec2 range_{0};
};

}  // namespace shadowlab::maps
