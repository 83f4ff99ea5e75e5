// Projector shadows, the cheap ones of mobile games: draw the casters from the light, in one flat colour, into a small
// render texture; then project that picture onto the receivers and multiply.
//
// The texture holds no depth, so it cannot tell what is in front of what. Casters would blacken themselves and are
// left out, the part of a caster that is sunk under the ground still shows on it, and one projector cannot see all
// round a light that stands among the casters.
#include <algorithm>

#include "core/film.hpp"
#include "core/scene/planes.hpp"
#include "shadow_map/light_view.hpp"

namespace shadowlab::projector {
namespace {

constexpr float widest_tangent = 4;  // 76 degrees from the axis.

/// The corners of the triangles that cast. The ground never does, whatever its object says: it would cover the texture.
struct Casters {
    Memo found;
    std::vector<glm::vec3> points;
    Bounds bounds;

    void find(const Context& context, const Plane& ground, bool clipped) {
        if (!found.is_stale(context.geometry.id(), ground, clipped)) return;
        const Scene& scene = context.scene;
        const auto casts = [&](glm::vec3 corner) {
            return (clipped ? ground.height_of(corner) : std::abs(ground.height_of(corner))) > ground.thickness;
        };
        std::vector<bool> is_listed(scene.positions.size());
        points.clear();
        bounds = {};
        scene.for_each_triangle(&Role::casts, [&](size_t triangle, const Patch&) {
            if (std::ranges::none_of(scene.triangle(triangle), casts)) return;
            for (const uint32_t vertex : std::span(scene.welded).subspan(3 * triangle, 3)) {
                if (!is_listed[vertex]) points.push_back(scene.positions[vertex]), bounds.add(points.back());
                is_listed[vertex] = true;
            }
        });
    }
};

/// With no ground, a plane that everything is above.
Plane find_ground(Context& context) {
    const std::vector<Plane> planes =
        context.keep<Planes>().facing(context.light, context.scene, context.geometry, context.camera_surfaces());
    return planes.empty() ? Plane{.equation = {0, 0, 0, 1}} : planes.front();
}

maps::LightView aim(const Context& context, const Bounds& casters) {
    const Light& light = context.light;
    const std::string& projection = context.settings.choice("projection");
    const bool perspective = projection == "auto" ? !light.is_sun() : projection == "perspective";
    const glm::vec3 origin =
        light.is_sun() ? casters.centre() - light.forward() * 3.0F * casters.radius() : glm::vec3(light.position);
    const bool has_own_axis = light.type == LightType::spot || origin == casters.centre();
    return {origin, frame_along(has_own_axis ? light.forward() : glm::normalize(casters.centre() - origin)),
            perspective};
}

/// Fits the window to the casters, with a clear border so that clamping does not smear their edges across the scene.
void fit(Context& context, maps::LightView& view, const Casters& casters) {
    const float cone_tangent = std::tan(glm::radians(static_cast<float>(context.light.cone) / 2));
    const bool is_spot = context.light.type == LightType::spot;
    const float limit = is_spot ? std::min(cone_tangent, widest_tangent) : widest_tangent;
    const float nearest = 1e-3F * casters.bounds.radius();
    bool misses_some = false;
    for (const glm::vec3& corner : casters.points) {
        glm::vec3 point = (corner - view.origin) * view.axes;
        if (view.perspective) {
            point.z = std::max(point.z, nearest);
            const glm::vec2 tangents = glm::vec2(point) / point.z;
            point = {glm::clamp(tangents, -limit, limit), point.z};
            misses_some |= glm::vec2(point) != tangents;
        }
        view.window.add(point);
    }
    if (misses_some && (!is_spot || cone_tangent > limit)) {
        context.report.notes.emplace_back(
            "The light stands among the casters, so one projector cannot cover them all.");
    }
    const glm::vec2 border = (glm::vec2(view.window.size()) + 1e-4F * view.window.radius() + 1e-9F) * 2.0F /
                             (context.settings.number("resolution") - 4);
    view.window = {view.window.min - glm::vec3(border, nearest / 2), view.window.max + glm::vec3(border, nearest)};
}

GLenum texture_format(const std::string& name) {
    if (name == "rgb565") return GL_RGB565;
    return name == "r8" ? GL_R8 : GL_RGBA8;
}

struct RenderTexture {
    gl::Texture texture;
};

gl::Shader render(Context& context) {
    const Settings& settings = context.settings;
    const Plane ground = find_ground(context);
    Casters& casters = context.keep<Casters>();
    casters.find(context, ground, settings.is_on("clip"));
    if (!settings.is_on("casters_receive"))
        context.report.notes.emplace_back("Casters get no shadows, neither their own nor each other's.");

    maps::LightView view{.window = {glm::vec3(0), glm::vec3(1)}};
    if (!casters.points.empty()) fit(context, view = aim(context, casters.bounds), casters);
    if (!casters.points.empty()) context.report.frusta = {view.corners()};
    gl::Shader shader = camera_shader(context, "techniques/projector.glsl");
    ground.pass_to(shader.set("projector", view.viewpoint().clip_from_world));

    gl::Texture& texture = context.keep<RenderTexture>().texture;
    texture.reshape({texture_format(settings.choice("format")), glm::ivec2(settings.whole("resolution"))});
    gl::Pass pass(context.device, "render texture", {&texture}, {.depth_clamp = true});
    pass.clear_color({1, 1, 1, 1});
    context.geometry.draw_casters(pass, shader, view.viewpoint());

    const glm::vec4 distance_row = glm::transpose(view.view_from_world())[2] - glm::vec4(0, 0, 0, view.window.min.z);
    shader.set("texel_extent", glm::vec2(view.window.size()) / settings.number("resolution"));
    shader.set("past_casters", distance_row / (4 * std::max(casters.bounds.radius(), 1e-20F)));
    return shader.bind("render_texture", texture,
                       {static_cast<GLenum>(settings.is_on("bilinear") ? GL_LINEAR : GL_NEAREST)});
}

std::vector<Parameter> parameters() {
    return {
        {.key = "resolution",
         .label = "Resolution",
         .help = "The side of the render texture.",
         .initial = 256.0,
         .range = {16, 4096, Scale::doubling},
         .unit = "texels"},
        {.key = "format",
         .label = "Format",
         .help = "A black and white picture needs few bits, so this changes only the memory.",
         .initial = "rgb565",
         .options = {{"r8", "R8"}, {"rgb565", "RGB565"}, {"rgba8", "RGBA8"}}},
        {.key = "bilinear",
         .label = "Bilinear",
         .help = "A picture, unlike depth, can simply be filtered.",
         .initial = true},
        {.key = "projection",
         .label = "Projection",
         .help = "The wrong kind for the light gives shadows of the wrong size.",
         .initial = "auto",
         .options = {{"auto", "As the light"}, {"orthographic", "Orthographic"}, {"perspective", "Perspective"}}},
        {.key = "strength",
         .label = "Strength",
         .help = "How much it darkens. It is scored at full strength.",
         .initial = 0.7},
        {.key = "falloff",
         .label = "Falloff",
         .help = "Fades the shadow with distance from the casters, which hides where it is wrong.",
         .initial = 0.0,
         .range = {0, 4}},
        {.key = "clip",
         .label = "Clip at ground",
         .help = "Without it, what is sunk under the ground casts a shadow up onto it.",
         .initial = true},
        {.key = "casters_receive",
         .label = "Casters receive",
         .help = "With no depth to compare, each caster then lies wholly in its own shadow.",
         .initial = false},
    };
}

}  // namespace

Technique technique() {
    return {
        .title = "Projector shadows",
        .summary = "The casters' outline is drawn into a small texture, which is projected onto the receivers.",
        .paper =
            "Segal, Korobkin, van Widenfelt, Foran and Haeberli, Fast Shadows and Lighting Effects Using Texture "
            "Mapping, 1992",
        .family = "Without a depth map",
        .rank = 31,
        .darkens_colour = true,
        .parameters = parameters(),
        .views = {{"texture", "Render texture", "The casters as the projector sees them."}},
        .render = render,
    };
}

}  // namespace shadowlab::projector
