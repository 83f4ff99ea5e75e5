#include "document/stage.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/model/obj_file.hpp"
#include "core/text.hpp"
#include "document/bundled.hpp"

namespace shadowlab {
namespace {

constexpr const char* default_scene = "courtyard";

fs::path find_scene(const std::string& name) {
    fs::path path = name;
    if (fs::is_regular_file(path) || path.has_extension() || path.has_parent_path()) return path;
    return find_bundled(name.empty() ? default_scene : name);
}

SceneFile read_any(const fs::path& path) {
    const std::string extension = lower_case(path.extension().string());
    if (extension == ".toml") return read_scene_file(path);
    if (extension != ".obj")
        throw Error("cannot open {}: it is neither an .obj model nor a .toml scene file", path.string());
    Document bare{.objects = {{.mesh = fs::weakly_canonical(fs::absolute(path))}, {.casts = false}}};
    bare.fill_in_defaults();
    return {bare, {.opens_at = 0}};
}

bool spins(const Object& object) {
    return object.spin != glm::dvec3(0);
}

}  // namespace

Stage Stage::open(const std::string& name, const Opening& how) {
    Stage stage;
    stage.file = find_scene(name);
    stage.as_read_ = FileWatch(stage.file);
    stage.source_ = std::make_shared<const SceneFile>(read_any(stage.file));
    stage.step_number_ = how.step(stage.lesson());
    stage.document = stage.step() ? stage.step()->document : stage.source_->document;
    stage.load_meshes(stage.document, part_of(how.progress, 0, 0.95));
    for (const Step& step : stage.lesson().steps) stage.load_meshes(step.document);

    const bool is_bare = lower_case(stage.file.extension().string()) == ".obj";
    if (is_bare) stage.seat_ground();
    stage.in_file = stage.document;
    stage.document = how.edit(stage.document);
    stage.load_meshes(stage.document);
    const std::vector<Object>& objects = stage.document.objects;
    if (is_bare && objects.front().z_up && objects.back() == stage.in_file.objects.back()) stage.seat_ground();
    stage.update();
    return stage;
}

Stage::Stage(Document opened) : document(std::move(opened)) {
    update();
}

bool Stage::is_bundled() const {
    return !bundled_name_of(file).empty();
}

void Stage::go_to_step(size_t number) {
    step_number_ = number;
    document = in_file = step() ? step()->document : source_->document;
    update();
}

void Stage::save(const fs::path& path) {
    const bool is_as_step = step() && step()->document == document;
    SceneFile contents{is_as_step ? source_->document : document, lesson()};
    contents.lesson.opens_at = is_as_step ? step_number_ : 0;
    write_scene_file(path, contents);
    source_ = std::make_shared<const SceneFile>(std::move(contents));
    file = path;
    as_read_ = FileWatch(path);
    in_file = step() ? step()->document : document;
}

void Stage::load_meshes(const Document& of, const Progress& progress) {
    const auto count = static_cast<double>(of.objects.size());
    for (double done = 0; const Object& object : of.objects) {
        const Progress own = part_of(progress, done / count, (done + 1) / count);
        ++done;
        if (meshes_.contains(object.mesh)) continue;
        Mesh mesh = object.is_ground() ? make_ground()
                                       : make_mesh(read_obj(object.mesh, part_of(own, 0, 0.55)), part_of(own, 0.6, 1));
        meshes_[object.mesh] = std::make_shared<const Mesh>(std::move(mesh));
    }
}

bool Stage::seat_ground() {
    std::vector<Object>& objects = document.objects;
    if (objects.size() != 2 || objects[0].is_ground() || !objects[1].is_ground()) return false;
    const Box<double> model = bounds_of(placement(objects[0]));
    const double gap = 1e-3 * model.radius();  // Or a model's own floor would flicker against it.
    objects[1].position = {model.centre().x, model.min.y - gap, model.centre().z};
    objects[1].scale = glm::dvec3(3 * model.radius());
    return true;
}

void Stage::build_scene() {
    load_meshes(document);
    std::vector<Placement> placements;
    for (const Object& object : document.objects) {
        if (object.visible) placements.push_back(placement(object));
    }
    scene_ = std::make_shared<const Scene>(placements);
    if (pivot_found_.is_stale(document.objects)) find_pivot();
}

/// Lights that orbited the middle of a spinning thing's box would wobble.
void Stage::find_pivot() {
    pivot_.reset();
    if (std::ranges::none_of(document.objects, spins)) return;
    Box<double> at_rest;
    for (Object object : document.objects) {
        object.spin = {0, 0, 0};
        if (object.visible && object.casts) at_rest.add(bounds_of(placement(object)));
    }
    if (!at_rest.empty()) pivot_ = at_rest.centre();
}

void Stage::update() {
    const double time = std::ranges::any_of(document.objects, spins) ? document.time : 0;
    built_.redo_if_stale(std::tuple(document.objects, time), [this] { build_scene(); });

    CameraSetup& camera = document.camera;
    if (!camera.eye) {
        const std::optional<glm::dvec3> target = camera.target;
        frame_subject();
        if (target) camera.target = target;
    }
    if (!camera.target) camera.target = subject().centre();
    if (camera.eye == camera.target) throw Error("the camera's eye is at its target, so it looks nowhere");
}

glm::dvec3 Stage::pivot() const {
    return pivot_.value_or(subject().centre());
}

Light Stage::light(size_t index) const {
    const Light& listed = document.lights[index];
    const double angle = glm::radians(listed.orbit * document.time);
    return angle == 0 ? listed : listed.turned(angle, pivot());
}

void Stage::edit_light(size_t index, const std::function<void(Light&)>& edit) {
    Light edited = light(index);
    edit(edited);
    if (edited == light(index)) return;
    const double angle = glm::radians(edited.orbit * document.time);
    document.lights[index] = angle == 0 ? edited : edited.turned(-angle, pivot());
}

Placement Stage::placement(const Object& object) const {
    return {
        meshes_.at(object.mesh), object.world_from_mesh(document.time), object.color, {object.casts, object.receives}};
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
    const double swing = glm::radians(setup.sway) * std::sin(2 * std::numbers::pi * document.time / sway_period);
    const glm::dvec3 eye =
        swing == 0 ? *setup.eye : *setup.target + turn_about_vertical(swing) * (*setup.eye - *setup.target);
    Camera camera{.eye = eye - scene_->origin,
                  .axes = frame_along(glm::normalize(*setup.target - eye)),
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

glm::vec4 Stage::to_clip(glm::dvec3 position, glm::ivec2 size) const {
    return camera(size).clip_from_world() * glm::vec4(position - scene_->origin, 1);
}

std::vector<std::string> Stage::warnings() const {
    std::vector<std::string> all;
    for (const auto& [path, mesh] : meshes_) {
        if (std::ranges::count(document.objects, path, &Object::mesh) > 0)
            all.insert(all.end(), mesh->warnings.begin(), mesh->warnings.end());
    }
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
