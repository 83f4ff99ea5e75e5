// A layout is the set of light views that are drawn into one array texture.
#pragma once

#include <vector>

#include "core/context.hpp"
#include "shadow_map/filter.hpp"
#include "shadow_map/light_view.hpp"

namespace shadowlab::maps {

struct Layout {
    enum class Kind { single, cascades, cube };

    Kind kind = Kind::single;
    std::vector<LightView> views;
    std::vector<float> splits;  ///< For cascades: the camera depths between which they lie, one more than there are.

    glm::vec4 camera_depth{0};  ///< Its dot product with a point is that depth.

    void describe(Report& report) const;

    /// Supplies glsl/shadow_map/layout.glsl.
    void pass_to(gl::Shader& shader) const;
};

/// The layout that the settings ask for or, under a light that cannot have it, that light's own.
Layout lay_out(Context& context, const Kernel& kernel);

}  // namespace shadowlab::maps
