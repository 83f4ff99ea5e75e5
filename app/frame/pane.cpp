#include "frame/pane.hpp"

#include <algorithm>

#include "frame/lighting.hpp"

namespace shadowlab {
namespace {

/// The depths between which the scene can lie in this view.
glm::vec2 depth_range(const Camera& camera, const Bounds& scene) {
    const Bounds seen = Bounds{scene.min - camera.eye, scene.max - camera.eye}.transformed(glm::transpose(camera.axes));
    return {std::max(seen.min.z, camera.near_plane), std::min(seen.max.z * 1.001F, camera.far_plane)};
}

}  // namespace

const gl::Texture& Pane::draw(const PaneSetup& setup, const Look& look) {
    shadows_.update(setup.settings, setup.view);
    return compose(setup, look);
}

const gl::Texture& Pane::compose(const PaneSetup& setup, const Look& look) {
    const Tracer::Result truth = setup.view == "error" ? renderer_.truth(look.light).result() : Tracer::Result();
    if (setup.view != "shimmer") nudged_.reset();
    drawn_.redo_if_stale(std::tuple(shadows_.version(), look, look.against ? look.against->version() : 0, truth), [&] {
        picture_.reshape({GL_SRGB8_ALPHA8, renderer_.surfaces().camera.size});
        const Technique& technique = setup.settings.technique();
        const bool is_own_view = std::ranges::count(technique.views, setup.view, &View::id) > 0;
        if (is_own_view || setup.view == "shaded") {
            shade(technique, look);
            if (is_own_view && renderer_.lights()[look.light].shadows) overlay("view_" + setup.view, look.light, look);
        } else {
            draw_common_view(setup, look);
        }
        renderer_.device().check();
    });
    return picture_;
}

void Pane::shade(const Technique& technique, const Look& look) {
    std::vector<Light> lights = renderer_.lights();
    const auto shadowed = technique.darkens_colour ? 0 : std::ranges::count(lights, true, &Light::shadows);
    const size_t first_shadowed = std::ranges::find(lights, true, &Light::shadows) - lights.begin();
    if (shadowed == 1) std::swap(lights.front(), lights[first_shadowed]);

    gl::Shader shader = shading_shader(lights, renderer_.scene());
    renderer_.surfaces().pass_to(shader);
    if (shadowed == 1) shader.include("TECHNIQUE", shadows_.shader(first_shadowed));
    if (shadowed > 1) shader.define("FROM_MASKS").bind("masks", shadows_.all_masks());
    fill_picture(shader, look);

    for (size_t light = 0; technique.darkens_colour && light < lights.size(); ++light) {
        if (lights[light].shadows) overlay("darkening", light, look);
    }
}

/// The full-screen triangle lies at the far plane, so the depth test tells the sky from the surfaces. In one pass,
/// both find that depth in the cache.
void Pane::fill_picture(const gl::Shader& shading, const Look& look) {
    const Surfaces& surfaces = renderer_.surfaces();
    gl::Pass pass(renderer_.device(), "shade", {&picture_, &surfaces.depth, 0, look.area}, {.depth_test = GL_EQUAL});
    if (sky_drawn_.is_stale(surfaces.version, look.area)) {
        gl::Shader sky("frame/sky.glsl");
        surfaces.pass_to(sky);
        pass.fill(sky);
    }
    pass.set_state({.depth_test = GL_LESS});
    pass.fill(shading);
}

void Pane::overlay(const std::string& function, size_t light, const Look& look) {
    const gl::Rect area = look.area.value_or(gl::Rect{{0, 0}, picture_.size()});
    gl::Shader shader("frame/overlay.glsl");
    shader.define("OVERLAY", function).include("TECHNIQUE", shadows_.shader(light));
    shader.set("sheet_area", glm::vec4(area.corner, area.size)).set("sheet_layer", look.layer);
    gl::Pass(renderer_.device(), "overlay", {.color = &picture_, .area = area}, {.blend = gl::Blend()}).fill(shader);
    sky_drawn_.forget();
}

void Pane::draw_common_view(const PaneSetup& setup, const Look& look) {
    const std::string& view = setup.view;
    gl::Shader shader("frame/views.glsl");
    renderer_.surfaces().pass_to(shader.define("SHOW", "show_" + view));
    if (view != "depth" && view != "normal") shader.bind("masks", shadows_.masks(look.light));
    shader.set("mask_layer", static_cast<int>(look.light));
    if (view == "difference") shader.bind("other_masks", (look.against ? *look.against : shadows_).masks(look.light));
    if (view == "shimmer") {
        if (!nudged_) nudged_.emplace(renderer_);
        renderer_.while_nudged([&] { nudged_->update(setup.settings, "mask"); });
        shader.bind("other_masks", nudged_->masks(look.light));
    }
    renderer_.lights()[look.light].pass_to(shader);
    if (view == "error") shader.bind("yardstick", renderer_.yardstick(look.light));
    shader.set("false_shadow_color", false_shadow_color).set("missing_shadow_color", missing_shadow_color);
    shader.set("depth_range", depth_range(renderer_.surfaces().camera, renderer_.scene().bounds));
    gl::Pass(renderer_.device(), view + " view", {.color = &picture_, .area = look.area}).fill(shader);
    sky_drawn_.forget();
}

Image Pane::capture(const PaneSetup& setup, const Look& look) {
    const gl::Texture& picture = draw(setup, look);
    const bool is_mask = setup.view == "mask";
    Image image(picture.size(), is_mask ? 1 : 3);
    const gl::Texture& source = is_mask ? shadows_.masks(look.light) : picture;
    glGetTextureSubImage(source.id(), 0, 0, 0, is_mask ? static_cast<int>(look.light) : 0, image.size.x, image.size.y,
                         1, is_mask ? GL_RED : GL_RGB, GL_UNSIGNED_BYTE, static_cast<GLsizei>(image.bytes.size()),
                         image.bytes.data());
    renderer_.device().check();
    return image;
}

}  // namespace shadowlab
