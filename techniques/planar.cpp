// Planar shadows: one matrix squashes the casters onto the ground along the light's rays, and they are drawn there in
// translucent black. The edges are exact, and it needs no texture.
//
// Only that one plane receives shadows. And each step has a classic fault, with its switch here: the shadow fights with
// the plane for depth, darkens twice where triangles overlap, spills past the receiver's edge, and is cast as well by
// what lies under the plane or behind the light.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/film.hpp"
#include "core/scene/bearing.hpp"
#include "core/scene/planes.hpp"

namespace shadowlab::planar {
namespace {

/// Sends a point p to where the line from the light through p meets the plane: (plane . light) p - (plane . p) light.
glm::mat4 flatten_onto(glm::vec4 plane, glm::vec4 light) {
    return glm::mat4(glm::dot(plane, light)) - glm::outerProduct(light, plane);
}

Plane given_plane(const Context& context) {
    const double bearing = glm::radians(context.settings.number("bearing"));
    const glm::vec3 normal = Bearing{bearing, glm::radians(90.0 - context.settings.number("tilt"))}.direction();
    const Bounds along = context.scene.bounds.transformed(glm::transpose(frame_along(normal)));
    const glm::vec4 equation(normal, -glm::mix(along.min.z, along.max.z, context.settings.number("height")));
    const float side = glm::dot(equation, context.light.place()) < 0 ? -1 : 1;
    return {.equation = side * equation, .thickness = 2e-3F * along.size().z + 2e-6F * along.radius()};
}

std::optional<Plane> choose_plane(Context& context) {
    if (context.settings.choice("plane") == "given") return given_plane(context);
    const std::vector<Plane> planes =
        context.keep<Planes>().facing(context.light, context.scene, context.geometry, context.camera_surfaces());
    if (planes.empty()) return std::nullopt;

    const size_t rank = std::min<size_t>(context.settings.whole("rank"), planes.size());
    const float tilt = glm::degrees(std::acos(glm::clamp(planes[rank - 1].equation.y, -1.0F, 1.0F)));
    context.report.figures.push_back(
        {"Plane", fmt::format("{} of {}, tilted {:.0f}°", rank, planes.size(), tilt), "rank"});
    return planes[rank - 1];
}

/// Sets the stencil to 1 wherever the shadow may be drawn.
void mark_receiver(const Context& context, gl::Pass& pass, const Plane& plane) {
    const gl::StencilActions mark{.depth_passes = GL_REPLACE};
    gl::Shader shader = camera_shader(context, "techniques/planar.glsl");
    plane.pass_to(shader.define("MARKING"));
    pass.set_state({.color_write = false, .stencil = gl::Stencil{GL_ALWAYS, 1, mark, mark}});
    pass.fill(shader);
}

void draw_flattened(const Context& context, gl::Pass& pass, const Plane& plane) {
    const Settings& settings = context.settings;
    const float lift = settings.choice("depth") == "lift" ? settings.number("lift") * context.scene.bounds.radius() : 0;
    const glm::vec4 light = context.light.place();

    gl::Shader shader = camera_shader(context, "techniques/planar.glsl");
    plane.pass_to(shader.set("flatten", flatten_onto(plane.equation - glm::vec4(0, 0, 0, lift), light)));
    pass.set_state({.depth_test = static_cast<GLenum>(settings.choice("depth") == "no_test" ? GL_ALWAYS : GL_GREATER),
                    .depth_clamp = true,
                    .clip_distances = settings.is_on("clip") ? 2 : 0,
                    .blend = gl::Blend(),
                    .stencil = settings.is_on("once") ? draw_once(1) : gl::Stencil{GL_EQUAL, 1}});
    context.geometry.draw_all_casters(pass, shader);
}

gl::Shader render(Context& context) {
    const std::optional<Plane> plane = choose_plane(context);
    if (!plane)
        context.report.notes.emplace_back("No flat surface faces the light, so there is nothing to draw shadows on.");
    if (plane && plane->share < 0.999F)
        context.report.notes.emplace_back("Only one plane receives shadows: nothing curved or above it does.");

    const gl::Texture& film = context.keep<Film>().texture(context);
    const gl::Texture& depth = context.keep<DepthStencil>().copy(context, false);
    gl::Pass pass(context.device, "flattened casters", {&film, &depth});
    pass.clear_color({0, 0, 0, 0});
    pass.clear_stencil();
    if (plane) {
        mark_receiver(context, pass, *plane);
        draw_flattened(context, pass, *plane);
    }

    gl::Shader shader("techniques/planar.glsl");
    plane.value_or(Plane{.equation = {0, 0, 0, 1}}).pass_to(shader.bind("film", film));
    return shader;
}

std::vector<Parameter> plane_parameters() {
    const Requirement found = when_chosen("plane", "found", "The plane is given.");
    const Requirement given = when_chosen("plane", "given", "The plane is found from the scene.");
    return {
        {.key = "plane",
         .label = "Plane",
         .help = "The surface that receives the shadows.",
         .initial = "found",
         .options = {{"found", "Found in the scene"}, {"given", "Given below"}}},
        {.key = "rank",
         .label = "Candidate",
         .help = "Which of the scene's flat surfaces: 1 is the likeliest ground.",
         .initial = 1.0,
         .range = {1, 12, Scale::whole},
         .needs = {found}},
        {.key = "height",
         .label = "Height",
         .help = "Along its normal, from one side of the scene's box to the other.",
         .initial = 0.0,
         .needs = {given}},
        {.key = "tilt",
         .label = "Tilt",
         .help = "The angle from level.",
         .initial = 0.0,
         .range = {0, 90},
         .unit = "degrees",
         .needs = {given}},
        {.key = "bearing",
         .label = "Bearing",
         .help = "The compass direction in which it slopes down.",
         .initial = 0.0,
         .range = {-180, 180},
         .unit = "degrees",
         .needs = {given}},
    };
}

std::vector<Parameter> shadow_parameters() {
    return {
        {.key = "opacity",
         .label = "Opacity",
         .help = "How much it darkens. It is scored as fully opaque.",
         .initial = 0.7,
         .range = {0.05, 1}},
        {.key = "depth",
         .label = "Z-fighting cure",
         .help = "Lift the shadow off the plane; or draw the plane, then the shadow with no depth test, then the rest.",
         .initial = "no_test",
         .options = {{"none", "None"}, {"lift", "Lift the plane"}, {"no_test", "No depth test"}}},
        {.key = "lift",
         .label = "Lift",
         .help = "As a share of the scene's radius. Too little fights, and too much floats.",
         .initial = 2e-4,
         .range = {0, 0.05, Scale::logarithmic},
         .needs = {when_chosen("depth", "lift", "The plane is not lifted.")}},
        {.key = "once",
         .label = "Draw once",
         .help = "The stencil lets each pixel darken once. Without it, overlaps blend twice.",
         .initial = true},
        {.key = "confine",
         .label = "Confine",
         .help = "The stencil keeps the shadow on the receiver. Without it, it spills into the air.",
         .initial = true},
        {.key = "clip",
         .label = "Clip casters",
         .help = "Leaves out what is under the plane or behind the light, which would cast a false shadow.",
         .initial = true},
    };
}

}  // namespace

Technique technique() {
    Technique technique{
        .title = "Planar shadows",
        .summary = "A matrix flattens the casters onto one plane, where they are drawn in translucent black.",
        .paper = "Blinn, Me and My (Fake) Shadow, 1988",
        .family = "Without a depth map",
        .rank = 30,
        .darkens_colour = true,
        .views = {{"plane", "Receiver plane", "Green marks the one surface that can receive shadows."}},
        .render = render,
    };
    add_group(technique.parameters, "Shadow", shadow_parameters());
    add_group(technique.parameters, "Receiver", plane_parameters());
    return technique;
}

}  // namespace shadowlab::planar
