// Extrusion: the vertex shader pushes each vertex that faces away from the light on along the light's rays, and the
// stretched mesh is drawn in a translucent dark colour. It is a shadow volume with nothing counted.
//
// So it darkens all that is seen through the volume, and not just what lies inside it: the shadow stands in the air
// like smoked glass. Its layers darken twice unless the stencil stops them, and it ends after a fixed length.
#include <cmath>

#include "core/film.hpp"
#include "core/model/normals.hpp"

namespace shadowlab::extrusion {
namespace {

/// The casters with one vertex, and one normal, at each position. At a hard edge the mesh's own vertices are split,
/// and it would tear open there rather than stretch.
struct Skin {
    Memo made;
    gl::Buffer normals;
    gl::Buffer indices;
    gl::Handle vertex_array;

    void make(const Context& context) {
        if (!made.is_stale(context.geometry.id())) return;
        const Scene& scene = context.scene;
        std::vector<glm::vec3> sums(scene.positions.size(), glm::vec3(0));
        std::vector<uint32_t> casting;
        scene.for_each_triangle(&Role::casts, [&](size_t triangle, const Patch&) {
            const auto corners = scene.triangle(triangle);
            for (size_t i = 0; i < 3; ++i) {
                const float cosine = glm::dot(unit_or_zero(corners[(i + 1) % 3] - corners[i]),
                                              unit_or_zero(corners[(i + 2) % 3] - corners[i]));
                casting.push_back(scene.welded[3 * triangle + i]);
                sums[casting.back()] +=
                    unit_or_zero(scene.area_vector(triangle)) * std::acos(glm::clamp(cosine, -1.0F, 1.0F));
            }
        });
        normals = gl::Buffer(sums);
        indices = gl::Buffer(casting);
        vertex_array = gl::make_vertex_array({{context.geometry.positions()}, {normals}});
    }
};

void draw_stretched(Context& context, const gl::Texture& film, glm::vec4 color, const gl::State& state) {
    Skin& skin = context.keep<Skin>();
    skin.make(context);
    const gl::Texture& depth = context.keep<DepthStencil>().copy(context);
    gl::Shader shader = camera_shader(context, "techniques/extrusion.glsl");
    shader.set("push", context.settings.number("length") * context.scene.caster_bounds.radius()).set("paint", color);

    gl::Pass pass(context.device, "stretched mesh", {&film, &depth}, state);
    pass.clear_color({0, 0, 0, 0});
    pass.clear_stencil();
    pass.draw(shader, skin.vertex_array, skin.indices);
}

gl::Shader render(Context& context) {
    const Settings& settings = context.settings;
    if (context.scene.has_cutout_casters())
        context.report.notes.emplace_back("It stretches whole triangles, so it cannot see cut-outs.");

    gl::Shader shader("techniques/extrusion.glsl");
    const glm::vec4 color(settings.number("red"), settings.number("green"), settings.number("blue"), 1);
    gl::State state{.depth_test = GL_GREATER, .blend = gl::Blend()};
    if (settings.is_on("once")) state.stencil = draw_once(0);
    const gl::Texture& film = context.keep<Film>().texture(context);
    draw_stretched(context, film, color * settings.number("opacity"), state);

    if (context.view == "mesh") {
        const gl::Texture& sketch = context.keep<Sketch>().texture(context);
        draw_stretched(context, sketch, {1, 0.55F, 0.08F, 1}, {.depth_test = GL_GREATER, .polygon_mode = GL_LINE});
        shader.bind("sketch", sketch);
    }
    return shader.bind("film", film);
}

std::vector<Parameter> parameters() {
    const auto channel = [](const char* key, const char* label, double initial) {
        return Parameter{.key = key, .label = label, .help = "Part of the shadow's colour.", .initial = initial};
    };
    return {
        {.key = "length",
         .label = "Length",
         .help = "How far vertices are pushed, in radii of the casters. Too short ends in mid-air.",
         .initial = 2.0,
         .range = {0.01, 20, Scale::logarithmic}},
        {.key = "opacity",
         .label = "Opacity",
         .help = "Of one layer. It is scored as fully opaque.",
         .initial = 0.55,
         .range = {0.05, 1}},
        {.key = "once",
         .label = "Draw once",
         .help = "The stencil lets each pixel darken once. Without it, every layer darkens again.",
         .initial = true},
        channel("red", "Red", 0.0),
        channel("green", "Green", 0.01),
        channel("blue", "Blue", 0.03),
    };
}

}  // namespace

Technique technique() {
    return {
        .title = "Vertex extrusion",
        .summary = "The far side of each caster is stretched away from the light, and drawn translucent.",
        .paper = "Brennan, Shadow Volume Extrusion Using a Vertex Shader, 2002",
        .family = "Without a depth map",
        .rank = 32,
        .darkens_colour = true,
        .parameters = parameters(),
        .views = {{"mesh", "Stretched mesh", "The edges of the triangles after the vertex shader has moved them."}},
        .render = render,
    };
}

}  // namespace shadowlab::extrusion
