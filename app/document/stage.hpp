#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "core/memo.hpp"
#include "core/progress.hpp"
#include "core/scene/camera.hpp"
#include "core/scene/scene.hpp"
#include "document/scene_file.hpp"

namespace shadowlab {

struct Opening {
    /// Chooses the step to open at.
    std::function<size_t(const Lesson&)> step = &Lesson::opens_at;
    /// May change the document before its camera is placed.
    std::function<Document(const Document&)> edit = std::identity();
    Progress progress = ignore_progress;
};

/// A document with its meshes loaded: an open scene.
class Stage {
public:
    /// Takes an OBJ file, a scene file or the name of a bundled scene or lesson; empty is the default scene.
    static Stage open(const std::string& name, const Opening& how = {});

    explicit Stage(Document opened);

    Document document;
    std::filesystem::path file;  ///< What was opened.
    Document in_file;            ///< As that file has it, at the step that was last gone to.

    bool is_bundled() const;

    /// Whether another program has saved the file since it was read, so that saving over it would lose their changes.
    bool is_file_ahead() const { return FileWatch(as_read_).has_changed(); }

    const Lesson& lesson() const { return source_->lesson; }

    /// From 1; or 0, for the scene as the file lists it.
    size_t step_number() const { return step_number_; }
    const Step* step() const { return step_number_ > 0 ? &lesson().steps[step_number_ - 1] : nullptr; }

    /// The light that the step shows and scores, or the last if that one has since been removed.
    size_t step_light() const { return step() ? std::min(step()->light, document.lights.size() - 1) : 0; }

    void go_to_step(size_t number);

    /// Writes a scene file that opens on the document as it stands, and has the lesson's steps. That is then `file`.
    void save(const std::filesystem::path& path);

    /// Brings the scene up to date with the document, and places the camera if the document does not.
    void update();
    const std::shared_ptr<const Scene>& scene() const { return scene_; }

    /// Takes on the meshes that another stage has loaded.
    void share_meshes_of(const Stage& other) { meshes_.insert(other.meshes_.begin(), other.meshes_.end()); }

    // These are as they stand at the document's time.
    Camera camera(const CameraSetup& setup, glm::ivec2 size) const;
    Camera camera(glm::ivec2 size) const { return camera(document.camera, size); }
    glm::vec4 to_clip(glm::dvec3 position, glm::ivec2 size) const;
    Placement placement(const Object& object) const;
    Light light(size_t index) const;

    /// Lets `edit` work on a light where it now stands, and puts it back on its orbit from there.
    void edit_light(size_t index, const std::function<void(Light&)>& edit);

    /// The scene's subject, in the scene file's coordinates.
    Box<double> subject() const;

    /// Moves the camera back along its line of sight until it shows the whole subject.
    void frame_subject();

    /// If the scene is one model on the built-in ground, moves the ground to just under it and returns true.
    bool seat_ground();

    std::vector<std::string> warnings() const;

    /// Whether writing to `path` would destroy a file that the scene is made of.
    bool is_made_from(const std::filesystem::path& path) const;

private:
    Stage() = default;

    void load_meshes(const Document& of, const Progress& progress = ignore_progress);
    void build_scene();
    void find_pivot();
    glm::dvec3 pivot() const;

    std::shared_ptr<const SceneFile> source_ = std::make_shared<const SceneFile>();
    FileWatch as_read_;
    size_t step_number_ = 0;
    std::map<std::filesystem::path, std::shared_ptr<const Mesh>> meshes_;
    Memo built_;
    std::shared_ptr<const Scene> scene_;
    Memo pivot_found_;
    std::optional<glm::dvec3> pivot_;  ///< The subject's centre at time 0, if objects have since moved it.
};

}  // namespace shadowlab
