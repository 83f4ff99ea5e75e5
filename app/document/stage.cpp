#include "document/stage.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/model/obj_file.hpp"
#include "core/text.hpp"
#include "document/scene_file.hpp"

namespace shadowlab {
namespace {

constexpr const char* default_scene = "courtyard";

fs::path find_scene(const std::string& name) {
    fs::path path = name;
    if (fs::is_regular_file(path) || path.has_extension() || path.has_parent_path()) return path;
    const std::vector<std::string> names = bundled_scenes();
    return data_folder() / "scenes" / (names[find_name(name.empty() ? default_scene : name, names, "scene")] + ".toml");
}

}  // namespace

std::vector<std::string> bundled_scenes() {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(data_folder() / "scenes")) {
        if (entry.path().extension() == ".toml") names.push_back(entry.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

Stage Stage::open(const std::string& name, const std::function<Document(const Document&)>& edit) {
    const fs::path path = find_scene(name);
    const std::string extension = lower_case(path.extension().string());

    if (extension != ".obj" && extension != ".toml")
        throw Error("cannot open {}: it is neither an .obj model nor a .toml scene file", name);

    Stage stage;
    stage.file = path;
    if (extension == ".toml") {
        stage.document = read_scene_file(path);
    } else {
        stage.document.objects = {{.mesh = fs::weakly_canonical(fs::absolute(path))}};
        stage.document.fill_in_defaults();
        stage.stand_on_ground();
    }
    stage.in_file = stage.document;
    stage.document = edit(stage.document);
    stage.update();
    return stage;
}

Stage::Stage(Document opened) : document(std::move(opened)) {
    update();
}

bool Stage::is_bundled() const {
    std::error_code absent;
    return fs::equivalent(file.parent_path(), data_folder() / "scenes", absent) && file.extension() == ".toml";
}

void Stage::load_meshes() {
    for (const Object& object : document.objects) {
        if (meshes_.contains(object.mesh)) continue;
        auto mesh = std::make_shared<const Mesh>(object.is_ground() ? make_ground() : make_mesh(read_obj(object.mesh)));
        meshes_[object.mesh] = std::move(mesh);
    }
}

void Stage::stand_on_ground() {
    load_meshes();
    const Box<double> model = bounds_of(placement(document.objects.front()));
    const double gap = 1e-3 * model.radius();  // Or a model's own floor would flicker against it.
    document.objects.push_back({.position = {model.centre().x, model.min.y - gap, model.centre().z},
                                .scale = glm::dvec3(3 * model.radius()),
                                .casts = false});
}

void Stage::update() {
    Memo built = built_;
    if (built.is_stale(document.objects)) {
        load_meshes();
        std::vector<Placement> placements;
        for (const Object& object : document.objects) placements.push_back(placement(object));
        scene_ = std::make_shared<const Scene>(placements);
        built_ = built;
    }

    CameraSetup& camera = document.camera;
    if (!camera.eye) {
        const std::optional<glm::dvec3> target = camera.target;
        frame_subject();
        if (target) camera.target = target;
    }
    if (!camera.target) camera.target = subject().centre();
    if (camera.eye == camera.target) throw Error("the camera's eye is at its target, so it looks nowhere");
}

Placement Stage::placement(const Object& object) const {
    return {meshes_.at(object.mesh), object.world_from_mesh(), object.color, {object.casts, object.receives}};
}

Box<double> Stage::subject() const {
    const Bounds& bounds = scene_->subject();
    return {glm::dvec3(bounds.min) + scene_->origin, glm::dvec3(bounds.max) + scene_->origin};
}

void Stage::frame_subject() {
    CameraSetup& camera = document.camera;
    const glm::dvec3 back = camera.eye && camera.target ? *camera.eye - *camera.target : glm::dvec3(0.45, 0.5, 1);
    const Box<double> box = subject();
    camera.target = box.centre();
    camera.eye = box.centre() + glm::normalize(back) * box.radius() / std::sin(glm::radians(camera.fov / 2));
}

Camera Stage::camera(const CameraSetup& setup, glm::ivec2 size) const {
    Camera camera{.eye = *setup.eye - scene_->origin,
                  .axes = frame_along(glm::normalize(*setup.target - *setup.eye)),
                  .tan_half_fov = static_cast<float>(std::tan(glm::radians(setup.fov / 2))),
                  .size = size};

    // Reversed float depth is precise at any ratio of far to near, so the near plane can be very near.
    const double farthest = 1.01 * scene_->bounds.farthest_from(camera.eye);
    const double reach = std::min(setup.far_plane.value_or(farthest), glm::distance(*setup.eye, *setup.target) * 10);
    const double near_plane = setup.near_plane.value_or(1e-4 * std::min(reach, farthest));
    camera.near_plane = static_cast<float>(near_plane);
    camera.far_plane = static_cast<float>(setup.far_plane.value_or(std::max(farthest, 2 * near_plane)));
    return camera;
}

std::vector<std::string> Stage::warnings() const {
    std::vector<std::string> all;
    for (const auto& [path, mesh] : meshes_) all.insert(all.end(), mesh->warnings.begin(), mesh->warnings.end());
    return all;
}

bool Stage::is_made_from(const fs::path& path) const {
    const auto is_same = [&](const fs::path& input) {
        std::error_code absent;
        return fs::equivalent(input, path, absent);
    };
    const auto uses_it = [&](const Material& material) {
        return is_same(material.color_map.file) || is_same(material.cutout_map.file);
    };
    return is_same(file) || std::ranges::any_of(meshes_, [&](const auto& entry) {
               return is_same(entry.first) || std::ranges::any_of(entry.second->materials, uses_it);
           });
}

}  // namespace shadowlab
