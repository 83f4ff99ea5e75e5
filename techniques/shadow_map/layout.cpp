#include "shadow_map/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "shadow_map/cascades.hpp"
#include "shadow_map/fit.hpp"

namespace shadowlab::maps {
namespace {

/// Past this, one perspective map would spend nearly all its texels on the rim of the cone.
constexpr double widest_cone_for_one_map = 120;

LightView fit_view(const Context& context, const Fitter& fitter, glm::vec3 forward, float most_tangent) {
    LightView view{context.light.position, frame_along(forward), !context.light.is_sun()};
    Region receivers = fitter.receivers();
    const Camera& camera = context.camera;
    if (context.settings.choice("fit") == "view") receivers.clip(camera, camera.near_plane, camera.far_plane);
    view.window = fitter.with_margin(view, fitter.shadowed_part(view, receivers, most_tangent));
    return view;
}

Layout lay_out_single(const Context& context, const Fitter& fitter) {
    const auto tangent = static_cast<float>(std::tan(glm::radians(context.light.cone / 2)));
    return {Layout::Kind::single, {fit_view(context, fitter, context.light.forward(), tangent)}};
}

/// Faces in the order +x, -x, +y, -y, +z, -z. Each one's margin lets a filter read past its edge without a seam.
Layout lay_out_cube(const Context& context, const Fitter& fitter) {
    Layout layout{Layout::Kind::cube};
    for (int axis = 0; axis < 3; ++axis) {
        for (const float sign : {1.0F, -1.0F})
            layout.views.push_back(fit_view(context, fitter, glm::mat3(sign)[axis], 1));
    }
    return layout;
}

}  // namespace

void Layout::describe(Report& report) const {
    report.layers = static_cast<int>(views.size());
    report.splits = splits;
    for (const LightView& view : views)
        report.frusta.push_back(view.window.empty() ? std::nullopt : std::optional(view.corners()));
}

void Layout::pass_to(gl::Shader& shader) const {
    std::vector<glm::vec3> corners;
    std::vector<glm::vec3> sizes;
    std::vector<glm::vec3> axes;
    for (const LightView& view : views) {
        // An empty view gets a window that nothing can fall into.
        corners.push_back(view.window.empty() ? glm::vec3(1e15F, 1e15F, 1) : view.window.min);
        sizes.push_back(view.window.empty() ? glm::vec3(1) : view.window.size());
        axes.insert(axes.end(), {view.axes[0], view.axes[1], view.axes[2]});
    }
    std::vector<glm::vec2> ranges;
    for (size_t i = 1; i < splits.size(); ++i) ranges.emplace_back(splits[i - 1], splits[i]);

    shader.define("LAYERS", std::to_string(views.size()))
        .define_if(views.front().perspective, "PERSPECTIVE")
        .define_if(kind == Kind::cube, "AS_CUBE")
        .define_if(kind == Kind::cascades, "AS_CASCADES")
        .define_if(kind == Kind::cascades &&
                       std::ranges::count(views, views.front().axes, &LightView::axes) < std::ssize(views),
                   "LAGGING")
        .set("window_corners", corners)
        .set("window_sizes", sizes)
        .set("layer_axes", axes)
        .set("cascade_ranges", ranges)
        .set("camera_depth", camera_depth)
        .set("layer_colors", layer_colors())
        .set("light_axes", views.front().axes);
}

Layout lay_out(Context& context, const Kernel& kernel) {
    const Fitter fitter(context, kernel);
    const Light& light = context.light;
    const bool wants_cascades = context.settings.choice("layout") != "single";
    if (light.is_sun()) return wants_cascades ? lay_out_cascades(context, fitter) : lay_out_single(context, fitter);

    const bool is_cube = light.type == LightType::point || light.cone > widest_cone_for_one_map;
    if (wants_cascades) {
        context.report.notes.push_back(fmt::format("Cascades need a sun, so the {} light uses {}.", name_of(light.type),
                                                   is_cube ? "six cube faces" : "one map"));
    }
    return is_cube ? lay_out_cube(context, fitter) : lay_out_single(context, fitter);
}

}  // namespace shadowlab::maps
