#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "ui/gui.hpp"
#include "ui/panels.hpp"
#include "ui/rows.hpp"
#include "ui/widgets.hpp"

namespace shadowlab::ui {
namespace {

bool is_last_visible(const Document& document, const Object& object) {
    return object.visible && std::ranges::count(document.objects, true, &Object::visible) == 1;
}

void object_list(Session& session, Filing& filing) {
    std::vector<Object>& objects = session.document().objects;
    for (size_t i = 0; i < objects.size(); ++i) {
        const std::string name = objects[i].is_ground() ? "Ground" : objects[i].mesh.filename().string();
        if (list_item(fmt::format("{}: {}{}", i, name, objects[i].visible ? "" : ", hidden"), i == session.object))
            session.object = i;
    }
    if (ImGui::Button("Add a model...")) filing.browse_to_add();
    help("It comes in at its own coordinates.");
    ImGui::SameLine();
    ImGui::BeginDisabled(is_last_visible(session.document(), objects[session.object]));
    if (ImGui::Button("Remove")) {
        objects.erase(objects.begin() + static_cast<ptrdiff_t>(session.object));
        session.object = std::min(session.object, objects.size() - 1);
    }
    ImGui::EndDisabled();
    help("Removes the chosen object. A scene keeps at least one in view.");
}

/// For a model in other units, or from another part of the world.
void bring_into_view(Object& object, const Stage& stage) {
    const CameraSetup& camera = stage.document.camera;
    object.scale *= 0.12 * glm::distance(*camera.eye, *camera.target) / bounds_of(stage.placement(object)).radius();
    const Box<double> box = bounds_of(stage.placement(object));
    object.position += *camera.target - glm::dvec3(box.centre().x, box.min.y, box.centre().z);
}

void switches(Object& object, Stage& stage) {
    ImGui::BeginDisabled(is_last_visible(stage.document, object));
    ImGui::Checkbox("Visible", &object.visible);
    ImGui::EndDisabled();
    help("A hidden object is out of the scene altogether: it casts nothing.");
    ImGui::SameLine();
    ImGui::Checkbox("Casts", &object.casts);
    help("Whether it throws shadows. What does not needs no room in the shadow map, and cannot have acne.");
    ImGui::SameLine();
    ImGui::Checkbox("Receives", &object.receives);
    help("Whether shadows fall on it.");
    if (object.is_ground()) return;
    if (ImGui::Checkbox("Z is up", &object.z_up) && stage.seat_ground()) {
        stage.update();
        stage.frame_subject();
    }
    help("Stands up a model that lies on its back, as those from CAD, GIS and 3ds Max often do.");
    ImGui::SameLine();
    if (ImGui::Button("Bring into view")) bring_into_view(object, stage);
    help("Scales it to suit the view, and stands it where the camera is looking.");
}

void object_rows(Object& object, Stage& stage) {
    small_print(fmt::format("{} triangles", format_count(stage.placement(object).mesh->triangle_count())));
    switches(object, stage);
    vector_row("Position", "Where the model's own origin stands.", object.position, stage.subject().radius() / 200);
    vector_row("Rotation", "Degrees about x, then y, then z.", object.rotation, 0.5);
    glm::dvec3 scale = object.scale;
    vector_row("Scale", "A negative one mirrors.", scale, glm::length(scale) / 400);
    if (scale.x * scale.y * scale.z != 0) object.scale = scale;
    vector_row("Spin", "Degrees a second about x, y and z, as time runs.", object.spin, 0.5);
    object.spin = glm::clamp(object.spin, -3600.0, 3600.0);
}

}  // namespace

void scene_panel(Session& session, Filing& filing) {
    Document& document = session.document();
    number_row({.label = "Field of view",
                .help = "From the bottom of the picture to the top.",
                .initial = CameraSetup().fov,
                .range = {5, 120},
                .unit = "degrees"},
               document.camera.fov);
    number_row({.label = "Sway",
                .help = "Swings the camera to and fro as time runs, which shows shimmer.",
                .initial = 0.0,
                .range = {0, 30},
                .unit = "degrees"},
               document.camera.sway);
    if (ImGui::Button("Frame the scene")) session.stage.frame_subject();
    ImGui::SameLine();
    if (ImGui::Button("Reset the camera")) session.reset_camera();

    heading("Objects");
    object_list(session, filing);
    heading(fmt::format("Object {}", session.object));
    object_rows(document.objects[session.object], session.stage);

    const std::vector<std::string> warnings = session.stage.warnings();
    if (!warnings.empty()) heading("Warnings");
    for (const std::string& warning : warnings) small_print(warning, palette::accent);
}

}  // namespace shadowlab::ui
