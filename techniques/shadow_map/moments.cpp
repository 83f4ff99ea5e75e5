#include "shadow_map/moments.hpp"

namespace shadowlab::maps {
namespace {

constexpr int lines_per_group = 64;

void pass_blur_to(gl::Shader& shader, const Settings& settings) {
    shader.set("blur_width", settings.number("kernel")).set("blur_step", 1 / settings.number("resolution"));
}

}  // namespace

gl::TextureShape Moments::shape(const Settings& settings, const Filter& filter, const Layout& layout) {
    const Storage storage = filter.storage(settings);
    return {storage.format, glm::ivec2(settings.whole("resolution")),
            static_cast<int>(layout.views.size()) * storage.slices,
            settings.has("mipmaps") && settings.is_on("mipmaps")};
}

void Moments::prefilter(Context& context, const Filter& filter, const Layout& layout, const DepthMaps& depths) {
    const gl::TextureShape wanted = shape(context.settings, filter, layout);
    if (wanted != texture_.shape()) filtered_.clear();
    filtered_.resize(layout.views.size());
    texture_.reshape(wanted);
    slices_ = filter.storage(context.settings).slices;
    is_summed_ = filter.prefilter == Prefilter::summed_area;
    if (is_summed_) blurred_across_ = {};

    gl::Shader shader(is_summed_ ? "shadow_map/summed_area.comp" : "shadow_map/blur.glsl");
    shader.define("FILTER", filter.shader).define_if(layout.views.front().perspective, "PERSPECTIVE");
    shader.define("LINES_PER_GROUP", std::to_string(lines_per_group)).bind("table", texture_).set("slice", 0);
    context.settings.pass_to(shader);
    depths.pass_to(shader);
    if (!is_summed_) pass_blur_to(shader, context.settings);

    bool changed = false;
    for (int layer = 0; layer < std::ssize(layout.views); ++layer) {
        const Bounds& window = layout.views[layer].window;
        shader.set("layer", layer)
            .set("depth_range", window.empty() ? glm::vec2(1, 2) : glm::vec2(window.min.z, window.max.z));

        // Only the uniforms that encoding really reads count, so a bias slider filters nothing again.
        const gl::Program& program = context.device.program_for(shader, !is_summed_);
        if (!filtered_[layer].is_stale(depths.version(layer), program.version(), program.inputs_from(shader))) continue;
        is_summed_ ? sum(context, shader) : blur(context, shader, layer);
        changed = true;
    }
    if (changed && wanted.mipmapped) {
        const gl::Pass pass(context.device, "mipmaps");
        glGenerateTextureMipmap(texture_.id());
    }
}

void Moments::blur(Context& context, gl::Shader shader, int layer) {
    blurred_across_.reshape({texture_.shape().format, texture_.size()});
    gl::Shader down("shadow_map/blur.glsl");
    pass_blur_to(down.bind("blurred_across", blurred_across_), context.settings);
    for (int slice = 0; slice < slices_; ++slice) {
        gl::Pass(context.device, "blur", {&blurred_across_}).fill(shader.set("slice", slice));
        gl::Pass(context.device, "blur", {.color = &texture_, .layer = layer * slices_ + slice}).fill(down);
    }
}

void Moments::sum(Context& context, gl::Shader shader) {
    const glm::ivec3 groups((texture_.size().x + lines_per_group - 1) / lines_per_group, 1, 1);
    gl::Pass pass(context.device, "summed-area table");
    pass.dispatch(shader, groups);
    pass.dispatch(shader.define("UP_COLUMNS"), groups);
}

void Moments::pass_to(gl::Shader& shader) const {
    const GLenum smooth = texture_.shape().mipmapped ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR;
    shader.define("HAS_MOMENTS").set("slices", slices_);
    shader.bind("moment_map", texture_, {is_summed_ ? GLenum{GL_NEAREST} : smooth});
}

}  // namespace shadowlab::maps
