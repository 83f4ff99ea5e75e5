#include <fmt/format.h>

#include "core/text.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace shadowlab::ui {
namespace {

void object_rows(Object& object, const Stage& stage) {
    const size_t triangles = stage.placement(object).mesh->triangle_count();
    paragraph(object.is_ground() ? "Ground" : object.mesh.filename().string(), palette::text);
    small_print(fmt::format("{} triangles", format_count(triangles)));
    ImGui::Checkbox("Casts", &object.casts);
    help("Whether it throws shadows. What does not needs no room in the shadow map, and cannot have acne.");
    ImGui::SameLine();
    ImGui::Checkbox("Receives", &object.receives);
    help("Whether shadows fall on it.");
    vector_row("Position", "Where the model's own origin stands.", object.position, stage.subject().radius() / 200);
    vector_row("Rotation", "Degrees about x, then y, then z. For a model that lies on its back, set x to -90.",
               object.rotation, 0.5);
}

}  // namespace

void scene_panel(Session& session) {
    Document& document = session.document();
    number_row({.label = "Field of view",
                .help = "From the bottom of the picture to the top.",
                .initial = CameraSetup().fov,
                .range = {5, 120},
                .unit = "degrees"},
               document.camera.fov);
    if (ImGui::Button("Frame the scene")) session.stage.frame_subject();
    ImGui::SameLine();
    if (ImGui::Button("Reset the camera")) session.reset_camera();

    for (size_t i = 0; i < document.objects.size(); ++i) {
        heading(fmt::format("Object {}", i));
        ImGui::PushID(static_cast<int>(i));
        object_rows(document.objects[i], session.stage);
        ImGui::PopID();
    }

    const std::vector<std::string> warnings = session.stage.warnings();
    if (!warnings.empty()) heading("Warnings");
    for (const std::string& warning : warnings) small_print(warning, palette::accent);
}

}  // namespace shadowlab::ui
