#pragma once

#include <string>
#include <vector>

#include "frame/pane.hpp"
#include "measure/scores.hpp"
#include "support/shapes.hpp"
#include "support/system.hpp"

namespace shadowlab::test {

/// One headless context serves all the tests of a process.
gl::Device& device();
std::vector<gl::Shader> shaders_used();

Light sun(glm::dvec3 direction, double degrees = 0);
Light sun_at(double elevation_degrees);  ///< Shining toward +x and a little toward +z.
Light spot(glm::dvec3 position, glm::dvec3 target);
Light point(glm::dvec3 position, double size = 0);

/// A sun, a spot and a point light that all suit `yard()`.
std::vector<Light> each_light_type();

/// The ids of the techniques that have a parameter, so that a new one is tested with no edit here.
std::vector<std::string> techniques_with(std::string_view key);

/// The shadow-map filters, without the presets that only choose a layout.
std::vector<std::string> filters();

/// Whether a filter replaces the step by a smooth curve, so that contact is pale by design.
inline bool has_pale_contact(std::string_view id) {
    return id == "esm" || id == "convolution";
}

/// For a SPEC.
inline const std::string no_bias = "bias=0,slope_bias=0,normal_bias=0,plane_bias=false";

struct Mask {
    std::vector<float> values;

    /// The mean difference from another.
    double distance_to(const Mask& other) const;
    double mean() const;
};

/// A scene to draw and score. Change `document()` freely: each call catches up with it. Any OpenGL error throws.
class Rig {
public:
    explicit Rig(const Shapes& shapes, const Light& light = sun_at(40), glm::dvec3 eye = {5, 6, 9},
                 glm::dvec3 target = {0, 0.5, 0});

    Document& document() { return stage.document; }
    Light& light() { return document().lights.front(); }
    void look(glm::dvec3 eye, glm::dvec3 target);
    Object& add(const Shapes& shapes);

    /// Scales and moves the whole scene, with its camera and lights.
    void transform(double scale, glm::dvec3 offset = {0, 0, 0});

    Scores scores(const std::string& spec, size_t light = 0);
    Mask mask(const std::string& spec, size_t light = 0);
    Image picture(const std::string& spec, const std::string& view = "shaded", const Look& look = {});

    /// The mask at the pixels on which points of the scene fall.
    std::vector<float> along(const std::string& spec, glm::dvec3 from, glm::dvec3 to, int count);
    float at(const std::string& spec, glm::dvec3 position) { return along(spec, position, position, 1).front(); }
    glm::ivec2 pixel_of(glm::dvec3 position) const;

    /// Runs the technique, and draws nothing from it.
    Shadows& prepare(const std::string& spec, const std::string& view = "shaded");
    bool has_note(const std::string& spec, std::string_view words);

    Scratch scratch;
    glm::ivec2 size{320, 200};
    Stage stage;
    Renderer renderer{device(), Tracing::wait};
    Pane pane{renderer};

private:
    Scorer scorer_{renderer};
};

}  // namespace shadowlab::test
