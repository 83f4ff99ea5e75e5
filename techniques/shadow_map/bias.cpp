#include "shadow_map/bias.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace shadowlab::maps {
namespace {

/// How many texels are compared with one depth of the receiver: the slope and normal bias must clear them all.
float bias_span(const Settings& settings, const Kernel& kernel) {
    return settings.is_on("kernel_bias") && !settings.is_on("plane_bias") ? kernel.span : kernel.tap_span;
}

/// One texel's worth, from the finest view to the coarsest.
struct TexelWorth {
    Bounds range;  ///< Scene units in x, and the map's depth in y.

    TexelWorth(const Layout& layout, int resolution) {
        for (const LightView& view : layout.views) {
            if (view.window.empty()) continue;
            const auto [low, high] = view.window;
            const float distance = view.window.centre().z;
            const float size = view.texel_size(resolution, distance);
            const float depth_per_unit =
                (view.perspective ? low.z * high.z / (distance * distance) : 1) / (high.z - low.z);
            range.add(glm::vec3(size, size * depth_per_unit, 0));
        }
    }

    std::string text(int axis, float texels) const {
        const auto digits = axis == 0 ? 3 : 2;
        const std::string least = fmt::format("{:.{}g}", range.min[axis] * texels, digits);
        const std::string most = fmt::format("{:.{}g}", range.max[axis] * texels, digits);
        return least == most ? least : least + " to " + most;
    }
};

}  // namespace

gl::Shader bias_inputs(const Context& context, const Kernel& kernel) {
    const Settings& settings = context.settings;
    gl::Shader shader("shadow_map/bias.glsl");
    for (const char* key : {"bias", "slope_bias", "normal_bias"}) shader.set(key, settings.number(key));
    shader.set("bias_span", bias_span(settings, kernel));
    if (settings.choice("bias_along") == "first") {
        shader.define("BIAS_ALONG_FIRST").set("first_light_place", context.lights.front().place());
    }
    return shader;
}

void report_bias(Context& context, const Layout& layout, const Kernel& kernel) {
    const Settings& settings = context.settings;
    const TexelWorth worth(layout, settings.whole("resolution"));
    if (worth.range.empty()) return;

    auto& figures = context.report.figures;
    const char* where = layout.views.front().perspective ? " halfway out" : "";
    figures.push_back({"Texel", fmt::format("{} units{}", worth.text(0, 1), where), "resolution"});
    const auto add = [&](const char* key, const char* name, float factor) {
        const float texels = settings.number(key) * factor;
        figures.push_back(
            {name, fmt::format("{} units, {} of depth", worth.text(0, texels), worth.text(1, texels)), key});
    };
    add("bias", "Equals", 1);
    add("slope_bias", "At 45°", bias_span(settings, kernel));
    add("normal_bias", "At 45°", bias_span(settings, kernel) * std::sqrt(0.5F));
}

}  // namespace shadowlab::maps
