// All that is needed to reproduce a picture, as plain data: what a scene file holds.
#pragma once

#include <filesystem>
#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/light.hpp"
#include "core/settings.hpp"
#include "core/technique.hpp"

namespace shadowlab {

constexpr double sway_period = 12;  ///< In seconds.

struct CameraSetup {
    /// A file may leave these out. Once a scene is open they are always set.
    std::optional<glm::dvec3> eye;
    std::optional<glm::dvec3> target;

    double fov = 45;  ///< Vertical, in degrees.

    /// Fitted to the scene unless given.
    std::optional<double> near_plane;
    std::optional<double> far_plane;
    double sway = 0;  ///< Degrees by which it swings to and fro round its target, as time runs.

    bool operator==(const CameraSetup&) const = default;
};

struct Object {
    std::filesystem::path mesh;  ///< Absolute. Empty for the built-in ground.
    glm::dvec3 position{0};
    glm::dvec3 rotation{0};  ///< Degrees about x, then y, then z.
    glm::dvec3 scale{1};
    std::optional<glm::dvec3> color;
    bool casts = true;
    bool receives = true;
    bool visible = true;
    bool z_up = false;   ///< The mesh has z where the scene has y.
    glm::dvec3 spin{0};  ///< Degrees a second, added to `rotation`.

    bool is_ground() const { return mesh.empty(); }
    glm::dmat4 world_from_mesh(double time) const;
    bool operator==(const Object&) const = default;
};

struct PaneSetup {
    Settings settings;
    std::string view = "shaded";

    bool operator==(const PaneSetup&) const = default;
};

struct Document {
    CameraSetup camera;
    std::vector<Light> lights;
    std::vector<Object> objects;
    std::vector<PaneSetup> panes;
    double time = 0;  ///< In seconds. Lights orbit, objects spin and the camera sways by it.

    size_t shown_pane_count() const;

    /// How long the slowest of those takes to come round; zero if nothing moves.
    double period() const;

    /// Supplies one sun, and a coarse shadow map beside the reference, where there are no lights or panes.
    void fill_in_defaults();

    /// Whether the two have the same camera, lights, objects and time, and so the same truth.
    bool shows_same_as(const Document& other) const;

    /// Whether they differ at most in the camera, the time and the views, which are only ways of looking.
    bool has_same_work_as(const Document& other) const;

    bool operator==(const Document&) const = default;
};

/// The window and slides show no more. Commands that compare take any number.
constexpr size_t most_panes = 4;

/// The columns and rows that so many panes fill, from the top left.
inline glm::ivec2 pane_grid(size_t count) {
    return {count > 1 ? 2 : 1, count > 2 ? 2 : 1};
}

/// The pane that another's difference view compares it with.
inline size_t partner_of(size_t pane, size_t count) {
    return (pane ^ 1) < count ? pane ^ 1 : 0;
}

/// The views that every technique has, followed by this one's own.
std::vector<View> views_of(const Technique& technique);

/// Throws, naming the nearest, if the technique has no such view.
View find_view(const Technique& technique, std::string_view id);

}  // namespace shadowlab
