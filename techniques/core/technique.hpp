// A technique answers one question: how much of this light does each pixel see? It draws whatever it needs (a depth
// map, stencil counts) and returns a shader whose `float visibility(Surface)` gives the answer. Shading, masks, views
// and scores are all made from that shader, by code that knows no technique by name.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/gl/shader.hpp"
#include "core/parameter.hpp"

namespace shadowlab {

struct Context;

/// A picture of a technique's workings. Its shader defines `vec4 view_ID(Surface)`, which runs after `visibility` and
/// returns a colour, premultiplied by alpha, to lay over the shaded picture.
struct View {
    std::string id;
    std::string label;
    std::string help;
    bool layered = false;       ///< Shows the layers of a texture, side by side or one at a time.
    bool from_outside = false;  ///< It is the one to show when the camera is frozen and seen from outside.
    std::string source;         ///< The file that a filter must include to have it, if any.
};

/// The colour of each layer of a map, in sRGB: Okabe and Ito's palette, which holds up under colour blindness.
const std::vector<glm::vec3>& layer_colors();

struct Technique {
    std::string id;  ///< The stem of its file name, filled in by the registry.
    std::string title;
    std::string summary;
    std::string paper;
    std::string family = "Other";  ///< The heading it is listed under.
    int rank = 1000;               ///< Its place in lists.
    std::vector<LightType> lights = {LightType::sun, LightType::spot, LightType::point};

    /// Darkens the finished colour, by its shader's `vec4 darkening(Surface)`, instead of taking away one light.
    bool darkens_colour = false;

    std::vector<Parameter> parameters;
    std::vector<View> views;

    /// For a shadow-map filter: its shader, which a user may copy and edit (own_filter.hpp).
    std::string filter_shader;

    /// Called for each light whenever something has changed. The parameters are passed to the shader it returns.
    std::function<gl::Shader(Context&)> render;

    /// Whether it was loaded from a user's own shader.
    bool is_own() const;

    /// Lights without shadows do not count.
    bool works_under(std::span<const Light> all) const;

    /// The place of a parameter in the list. Throws, naming the nearest, if there is no such key.
    size_t index_of(std::string_view key) const;
    const Parameter& parameter(std::string_view key) const { return parameters[index_of(key)]; }

    /// Gives a parameter another default.
    void preset(std::string_view key, Value value);
};

}  // namespace shadowlab
