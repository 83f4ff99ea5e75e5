#pragma once

#include <vector>

#include "core/context.hpp"
#include "shadow_map/layout.hpp"

namespace shadowlab::maps {

/// The casters' depth from each of a layout's views. A layer is drawn again only when it would come out differently.
class DepthMaps {
public:
    static gl::TextureShape shape(const Settings& settings, const Layout& layout);

    /// A cascade whose turn has not come keeps its old picture, and `layout` gets back the view that drew it.
    void draw(Context& context, Layout& layout, const gl::Shader& bias);

    /// Differs whenever the layer has been drawn again.
    size_t version(int layer) const { return layers_[layer].version; }

    /// Supplies glsl/shadow_map/receiver.glsl.
    void pass_to(gl::Shader& shader) const;

private:
    struct Layer {
        LightView view;
        Memo drawn;
        size_t version = 0;
    };

    void draw_layer(Context& context, int index, const gl::Shader& bias);

    gl::Texture texture_;
    std::vector<Layer> layers_;
    Memo geometry_;
    float rounding_ = 0;
    size_t draws_ = 0;
    size_t frame_ = 0;
};

}  // namespace shadowlab::maps
