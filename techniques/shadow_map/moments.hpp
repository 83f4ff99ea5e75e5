#pragma once

#include <vector>

#include "shadow_map/depth_maps.hpp"

namespace shadowlab::maps {

/// What a filter's `encode` makes of the depth maps, blurred or summed. Unlike depth, it can be averaged before the
/// receiver is known.
class Moments {
public:
    static gl::TextureShape shape(const Settings& settings, const Filter& filter, const Layout& layout);

    void prefilter(Context& context, const Filter& filter, const Layout& layout, const DepthMaps& depths);

    /// Supplies glsl/shadow_map/moments.glsl.
    void pass_to(gl::Shader& shader) const;

private:
    void blur(Context& context, gl::Shader shader, int layer);
    void sum(Context& context, gl::Shader shader);

    gl::Texture texture_;
    gl::Texture blurred_across_;
    int slices_ = 1;
    bool is_summed_ = false;
    std::vector<Memo> filtered_;
};

}  // namespace shadowlab::maps
