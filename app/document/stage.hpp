#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/memo.hpp"
#include "core/scene/camera.hpp"
#include "core/scene/scene.hpp"
#include "document/document.hpp"

namespace shadowlab {

/// A document with its meshes loaded: an open scene.
class Stage {
public:
    /// Takes an OBJ file, a scene file or the name of a bundled scene; empty is the default scene. `edit` may
    /// change the document before its camera is placed.
    static Stage open(const std::string& name, const std::function<Document(const Document&)>& edit = std::identity());

    explicit Stage(Document opened);

    Document document;
    std::filesystem::path file;  ///< What was opened.

    Document in_file;  ///< As that file has it.

    bool is_bundled() const;

    /// Brings the scene up to date with `document.objects`, and places the camera if the document does not.
    void update();

    const std::shared_ptr<const Scene>& scene() const { return scene_; }
    Camera camera(const CameraSetup& setup, glm::ivec2 size) const;
    Camera camera(glm::ivec2 size) const { return camera(document.camera, size); }
    Placement placement(const Object& object) const;

    /// The scene's subject, in the scene file's coordinates.
    Box<double> subject() const;

    /// Moves the camera back along its line of sight until it shows the whole subject.
    void frame_subject();

    std::vector<std::string> warnings() const;

    /// Whether writing to `path` would destroy a file that the scene is made of.
    bool is_made_from(const std::filesystem::path& path) const;

private:
    Stage() = default;
    void load_meshes();
    void stand_on_ground();

    std::map<std::filesystem::path, std::shared_ptr<const Mesh>> meshes_;
    Memo built_;
    std::shared_ptr<const Scene> scene_;
};

/// The names of the scenes that come with the program.
std::vector<std::string> bundled_scenes();

}  // namespace shadowlab
