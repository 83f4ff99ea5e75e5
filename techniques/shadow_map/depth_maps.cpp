#include "shadow_map/depth_maps.hpp"

#include <algorithm>

namespace shadowlab::maps {
namespace {

constexpr float step_of_16_bits = 1.0F / 65535;

/// They halve the memory that is cleared, drawn and read. In perspective, their steps are longest at the far plane.
bool do_16_bits_suffice(const Settings& settings, const Layout& layout) {
    return settings.number("offset_units") == 0 && std::ranges::all_of(layout.views, [&](const LightView& view) {
               const auto [low, high] = view.window;
               const float step = (high.z - low.z) * step_of_16_bits * (view.perspective ? high.z / low.z : 1);
               return view.window.empty() || step < view.texel_size(settings.whole("resolution"), high.z) / 8;
           });
}

GLenum depth_format(const Settings& settings, const Layout& layout) {
    const std::string& bits = settings.choice("depth_bits");
    if (bits == "16" || (bits == "auto" && do_16_bits_suffice(settings, layout))) return GL_DEPTH_COMPONENT16;
    return bits == "24" ? GL_DEPTH_COMPONENT24 : GL_DEPTH_COMPONENT32F;
}

GLenum culled_faces(const std::string& drawn) {
    if (drawn == "both") return GL_NONE;
    return drawn == "front" ? GL_BACK : GL_FRONT;
}

/// All that decides a layer's picture, besides the scene and the view.
struct CasterPass {
    CasterOptions options;
    glm::vec2 polygon_offset;
    gl::Uniforms bias;  ///< Empty when it is applied at the receiver.

    bool operator==(const CasterPass&) const = default;
};

CasterPass caster_pass(const Settings& settings, const gl::Shader& bias) {
    const bool moves_vertices = settings.choice("bias_at") == "caster";
    return {{culled_faces(settings.choice("faces")), settings.is_on("cutouts"), moves_vertices},
            {settings.number("offset_factor"), settings.number("offset_units")},
            moves_vertices ? bias.uniforms() : gl::Uniforms()};
}

}  // namespace

gl::TextureShape DepthMaps::shape(const Settings& settings, const Layout& layout) {
    return {depth_format(settings, layout), glm::ivec2(settings.whole("resolution")),
            static_cast<int>(layout.views.size())};
}

void DepthMaps::draw(Context& context, Layout& layout, const gl::Shader& bias) {
    const gl::TextureShape wanted = shape(context.settings, layout);
    const bool is_from_nothing = geometry_.is_stale(context.geometry.version()) && context.geometry.has_been_touched();
    if (wanted != texture_.shape() || is_from_nothing) layers_ = std::vector<Layer>(layout.views.size());
    texture_.reshape(wanted);
    const bool chose_16_bits = wanted.format == GL_DEPTH_COMPONENT16 && context.settings.choice("depth_bits") == "auto";
    rounding_ = chose_16_bits ? step_of_16_bits : 4e-7F;

    const size_t period = layout.kind == Layout::Kind::cascades ? context.settings.whole("refresh") : 1;
    const CasterPass pass = caster_pass(context.settings, bias);
    ++frame_;
    for (int i = 0; i < wanted.layers; ++i) {
        Layer& layer = layers_[i];
        Memo drawn = layer.drawn;
        if (!drawn.is_stale(context.geometry.version(), layout.views[i], pass)) continue;

        const bool can_wait = i > 0 && layer.version > 0 && !layer.view.perspective;
        if (can_wait && (frame_ + i) % period != 0) {
            layout.views[i] = layer.view;
            context.report.unsettled = true;
            continue;
        }
        layer = {layout.views[i], drawn, ++draws_};
        draw_layer(context, i, bias);
    }
}

void DepthMaps::draw_layer(Context& context, int index, const gl::Shader& bias) {
    const LightView& view = layers_[index].view;
    const CasterPass casters = caster_pass(context.settings, bias);
    gl::Pass pass(context.device, "shadow map", {.depth = &texture_, .layer = index},
                  {.depth_test = GL_LESS,
                   .depth_write = true,
                   .depth_clamp = true,
                   .polygon_offset = casters.polygon_offset,
                   .clip_distances = view.perspective ? 1 : 0});
    pass.clear_depth(1);
    if (view.needed.value_or(view.window).empty()) return;

    gl::Shader shader("shadow_map/casters.glsl");
    shader.set("clip_from_world", view.clip_from_view() * view.view_from_world());
    shader.define_if(view.perspective, "PERSPECTIVE").set("lamp_clearance", 1e-5F * view.window.max.z);
    if (casters.options.normals) {
        shader.include("BIAS", bias).set("light_axes", view.axes);
        shader.set("texel_extent", glm::vec2(view.window.size()) / context.settings.number("resolution"));
        context.light.pass_to(shader);
    }
    context.geometry.draw_casters(pass, shader, view.viewpoint(), casters.options);
}

void DepthMaps::pass_to(gl::Shader& shader) const {
    shader.set("depth_rounding", rounding_)
        .bind("depth_map", texture_)
        .bind("depth_map_linear", texture_, {GL_LINEAR})
        .bind("depth_map_compared", texture_, {.filter = GL_LINEAR, .compare = GL_LEQUAL});
}

}  // namespace shadowlab::maps
