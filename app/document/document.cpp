#include "document/document.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>

#include "core/text.hpp"
#include "techniques/registry.hpp"

namespace shadowlab {

glm::dmat4 Object::world_from_mesh(double time) const {
    const glm::dvec3 angles = glm::radians(rotation + spin * time);
    glm::dmat4 matrix = glm::translate(glm::dmat4(1), position);
    for (const int axis : {2, 1, 0}) matrix = glm::rotate(matrix, angles[axis], glm::dmat3(1)[axis]);
    const glm::dmat3 y_up_from_z_up(1, 0, 0, 0, 0, -1, 0, 1, 0);
    return glm::scale(matrix, scale) * glm::dmat4(z_up ? y_up_from_z_up : glm::dmat3(1));
}

size_t Document::shown_pane_count() const {
    return std::min(panes.size(), most_panes);
}

double Document::period() const {
    double longest = camera.sway > 0 ? sway_period : 0;
    const auto add = [&](double degrees_a_second) {
        if (degrees_a_second != 0) longest = std::max(longest, std::min(360 / std::abs(degrees_a_second), 3600.0));
    };
    for (const Light& light : lights) add(light.orbit);
    for (const Object& object : objects) add(object.spin.x), add(object.spin.y), add(object.spin.z);
    return longest;
}

void Document::fill_in_defaults() {
    if (lights.empty()) lights.emplace_back();
    if (panes.empty())
        panes = {{registry().parse_spec("shadow_map:resolution=512")}, {registry().parse_spec("reference")}};
}

bool Document::shows_same_as(const Document& other) const {
    return camera == other.camera && lights == other.lights && objects == other.objects && time == other.time;
}

bool Document::has_same_work_as(const Document& other) const {
    return lights == other.lights && objects == other.objects &&
           std::ranges::equal(panes, other.panes, {}, &PaneSetup::settings, &PaneSetup::settings);
}

std::vector<View> views_of(const Technique& technique) {
    std::vector<View> views = {
        {"shaded", "Shaded", "The lit picture."},
        {"mask", "Mask", "How much of the light each pixel sees, and nothing else. This is what is scored."},
        {"error", "Error", "Where the technique differs from the ray-traced truth."},
        {"difference", "Difference", "Where it differs from the pane beside it."},
        {"shimmer", "Shimmer", "What changes when the camera moves a little."},
        {"depth", "Camera depth", "Distance from the camera: near is dark."},
        {"normal", "Normals", "Each triangle's own normal, which bias and scores use."},
    };
    views.insert(views.end(), technique.views.begin(), technique.views.end());
    return views;
}

View find_view(const Technique& technique, std::string_view id) {
    const std::vector<View> views = views_of(technique);
    return views[find_name(id, names_of(views, &View::id), technique.id + " view")];
}

}  // namespace shadowlab
