// Stencil shadow volumes: stretch the casters' silhouette edges to infinity, and they enclose the space that is in
// shadow. The stencil buffer counts, at each pixel, how many volumes the surface lies in.
//   z-pass counts the faces crossed on the way from the eye: +1 in, -1 out. It assumes that the eye is in the light,
//          and turns inside out when it is not.
//   z-fail counts those behind the surface, out to infinity. That holds wherever the eye is, but needs closed ends.
// The two differ by just the number of volumes that the eye is in. Where that is known, the shortcut starts from it.
//
// An edge is stretched once for each triangle that is not cancelled by a neighbour (Kim, Kim and Turk 2008), so open
// and non-manifold meshes are exact too. But shadows are always hard, cut-outs are ignored, and the fill is huge.
#include "core/film.hpp"
#include "core/scene/adjacency.hpp"
#include "core/scene/enclosure.hpp"
#include "core/text.hpp"

namespace shadowlab::volume {
namespace {

// Triangles face outwards. Vertex 2i is the scene's vertex i, and 2i + 1 is its copy at infinity.

struct Sides {
    bool meet_in_a_point = false;  // A sun's rays all end at the same point at infinity.
    std::vector<uint32_t> triangles;
    std::vector<uint32_t> edges;

    void stretch(uint32_t from, uint32_t to) {
        edges.insert(edges.end(), {2 * from, 2 * to});
        triangles.insert(triangles.end(), {2 * to, 2 * from, 2 * from + 1});
        if (!meet_in_a_point) triangles.insert(triangles.end(), {2 * to, 2 * from + 1, 2 * to + 1});
    }
};

bool are_closed(const Settings& settings) {
    return settings.choice("test") == "zfail" && settings.is_on("caps");
}

class Volumes {
public:
    gl::Handle vertex_array;
    gl::Buffer sides;
    gl::Buffer caps;
    gl::Buffer edges;
    std::optional<int> round_eye;  ///< How many volumes the eye is in, if the shortcut is taken.

    void update(const Context& context) {
        const Settings& settings = context.settings;
        if (prepared_.is_stale(context.geometry.id())) prepare(context.scene);
        const std::pair casting(context.geometry.version(), context.light.place());
        if (faced_.is_stale(casting)) facings_ = adjacency_.facings(context.scene, context.light);

        round_eye.reset();
        if (are_closed(settings) && settings.is_on("shortcut"))
            round_eye = volumes_round(context.surfaces.camera.eye, context.scene, context.light, facings_);

        // The shortcut counts nothing that lies behind the scene, so it needs no far ends.
        const bool with_far_ends = !round_eye;
        const std::vector<const Patch*> capped = casters_to_cap(context);
        if (stretched_.is_stale(casting, with_far_ends, settings.choice("sides"))) make_sides(context, with_far_ends);
        if (closed_.is_stale(casting, with_far_ends, capped)) make_caps(context, capped, with_far_ends);
    }

private:
    void prepare(const Scene& scene) {
        adjacency_ = Adjacency(scene);
        std::vector<glm::vec4> doubled;
        for (const glm::vec3& position : scene.positions) doubled.insert(doubled.end(), {{position, 1}, {position, 0}});
        vertices_ = gl::Buffer(doubled);
        vertex_array = gl::make_vertex_array({{vertices_, 4}});
    }

    /// Counting from the eye reaches a cap only where the camera sees through its caster.
    std::vector<const Patch*> casters_to_cap(const Context& context) const {
        if (!are_closed(context.settings)) return {};
        return round_eye ? see_through_casters(context.scene, context.surfaces.camera) : context.scene.casters();
    }

    void make_sides(const Context& context, bool with_far_ends) {
        Sides made{.meet_in_a_point = with_far_ends && context.light.is_sun()};
        if (context.settings.choice("sides") == "silhouettes") {
            adjacency_.for_each_silhouette(facings_, [&](uint32_t from, uint32_t to) { made.stretch(from, to); });
        } else {
            for_each_facing(context.scene, context.scene.casters(), facings_, [&](uint32_t a, uint32_t b, uint32_t c) {
                made.stretch(a, b), made.stretch(b, c), made.stretch(c, a);
            });
        }
        sides = gl::Buffer(made.triangles);
        edges = gl::Buffer(made.edges);
    }

    void make_caps(const Context& context, const std::vector<const Patch*>& capped, bool with_far_ends) {
        const bool has_far_caps = with_far_ends && !context.light.is_sun();
        std::vector<uint32_t> triangles;
        for_each_facing(context.scene, capped, facings_, [&](uint32_t a, uint32_t b, uint32_t c) {
            triangles.insert(triangles.end(), {2 * a, 2 * b, 2 * c});
            if (has_far_caps) triangles.insert(triangles.end(), {2 * a + 1, 2 * c + 1, 2 * b + 1});
        });
        caps = gl::Buffer(triangles);
    }

    Adjacency adjacency_;
    gl::Buffer vertices_;
    std::vector<int8_t> facings_;
    Memo prepared_, faced_, stretched_, closed_;
};

gl::Stencil counting(bool from_eye) {
    if (from_eye) return {.front = {.depth_passes = GL_INCR_WRAP}, .back = {.depth_passes = GL_DECR_WRAP}};
    return {.front = {.depth_fails = GL_DECR_WRAP}, .back = {.depth_fails = GL_INCR_WRAP}};
}

void count(Context& context, const Volumes& volumes, const gl::Texture& depth, const gl::Shader& shader) {
    // Depth clamp keeps the near and far planes from cutting the volumes open.
    gl::State state{.depth_test = GL_GREATER,
                    .depth_clamp = true,
                    .stencil = counting(volumes.round_eye || context.settings.choice("test") == "zpass")};
    gl::Pass pass(context.device, "stencil count", {.depth = &depth}, state);
    pass.clear_stencil(volumes.round_eye.value_or(0));
    pass.draw(shader, volumes.vertex_array, volumes.sides);

    // A cap must count as behind its own caster. The two are clipped apart, so their corners can snap to different
    // parts of a pixel, and at a grazing angle that is far more depth than the surfaces are lifted by.
    state.polygon_offset = {-1 / 16.0F, 0};
    pass.set_state(state);
    pass.draw(shader, volumes.vertex_array, volumes.caps);
}

/// Draws the volumes again, in colour, for the views that show them.
const gl::Texture& sketch(Context& context, const Volumes& volumes, const gl::Texture& depth, gl::Shader shader) {
    const glm::vec4 amber(1, 0.55F, 0.08F, 1);
    gl::State state{.depth_test = GL_GREATER, .depth_clamp = true, .blend = gl::Blend()};
    shader.set("paint", context.view == "glass" ? amber * 0.16F : amber);
    if (context.view == "wire") state.polygon_mode = GL_LINE;
    if (context.view == "overdraw") {
        state = {.depth_clamp = true, .blend = gl::Blend{GL_ONE, GL_ONE}};
        shader.set("paint", glm::vec4(1 / 255.0F));
    }

    const gl::Texture& texture = context.keep<Sketch>().texture(context);
    gl::Pass pass(context.device, "sketch", {&texture, &depth}, state);
    pass.clear_color({0, 0, 0, 0});
    if (context.view == "silhouettes") {
        pass.draw(shader.define("ON_TOP"), volumes.vertex_array, volumes.edges, GL_LINES);
    } else {
        for (const gl::Buffer* faces : {&volumes.sides, &volumes.caps}) pass.draw(shader, volumes.vertex_array, *faces);
    }
    return texture;
}

gl::Shader render(Context& context) {
    Volumes& volumes = context.keep<Volumes>();
    volumes.update(context);
    Report& report = context.report;
    report.figures = {{"Volume triangles", format_count((volumes.sides.count() + volumes.caps.count()) / 3)},
                      {"Stretched edges", format_count(volumes.edges.count() / 2)}};
    if (context.scene.has_cutout_casters())
        report.notes.emplace_back("Volumes cannot see cut-outs: each casts the shadow of its whole card.");

    const gl::Texture& depth = context.keep<DepthStencil>().copy(context);
    gl::Shader extrude = camera_shader(context, "techniques/volume.glsl").set("paint", glm::vec4(0));
    if (volumes.round_eye && context.light.is_sun())
        extrude.define("CUT_SHORT")
            .set("end_plane", end_of_sunlight(context.scene, context.light, context.surfaces.camera.eye));
    count(context, volumes, depth, extrude);

    gl::Shader shader("techniques/volume.glsl");
    const bool is_sketched = context.view == "glass" || context.view == "wire" || context.view == "silhouettes" ||
                             context.view == "overdraw";
    if (is_sketched) shader.bind("sketch", sketch(context, volumes, depth, extrude));
    return shader.bind("counts", depth);
}

}  // namespace

Technique technique() {
    return {
        .title = "Stencil shadow volumes",
        .summary = "Counts, in the stencil buffer, the shadow volumes that each surface lies in. Exact to the pixel.",
        .paper =
            "Crow, Shadow Algorithms for Computer Graphics, 1977; Everitt and Kilgard, Practical and Robust Stenciled "
            "Shadow Volumes for Hardware-Accelerated Rendering, 2002",
        .family = "Without a depth map",
        .rank = 33,
        .parameters =
            {{.key = "test",
              .label = "Count on",
              .help = "z-pass needs no caps, but turns inside out when the camera is in shadow.",
              .initial = "zfail",
              .options = {{"zfail", "z-fail"}, {"zpass", "z-pass"}}},
             {.key = "caps",
              .label = "Caps",
              .help =
                  "Closes each volume at both ends. Without them, z-fail miscounts wherever it looks through an end.",
              .initial = true,
              .needs = {when_chosen("test", "zfail", "z-pass never reaches a cap.")}},
             {.key = "shortcut",
              .label = "Shortcut",
              .help = "Gets z-fail's counts at z-pass's price: it finds the volumes round the eye, and counts on from "
                      "there.",
              .initial = true,
              .needs = {when_chosen("test", "zfail", "z-pass always counts from zero."),
                        when_switched("caps", true, "It would hide what the missing caps do.")}},
             {.key = "sides",
              .label = "Stretch",
              .help = "A volume for every triangle gives the same shadow at many times the fill.",
              .initial = "silhouettes",
              .options = {{"silhouettes", "Silhouette edges"}, {"triangles", "Every triangle"}}}},
        .views = {{"glass", "Glass", "The volumes' faces that lie in front of the scene.", false, true},
                  {"wire", "Wire", "The edges of the volumes' triangles."},
                  {"silhouettes", "Silhouettes", "The edges that are stretched."},
                  {"counts", "Stencil counts", "Clear is 0. From blue at 1 to yellow at 6; red is negative."},
                  {"overdraw", "Overdraw", "Faces drawn at each pixel: from blue at 1 to yellow at 255."}},
        .render = render,
    };
}

}  // namespace shadowlab::volume
