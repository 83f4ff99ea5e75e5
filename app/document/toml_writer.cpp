// A TOML library would sort the keys and print 0.1 as 0.10000000000000001. People read and edit these files, so the
// lines are laid out here, and only strings are left to the library.
#include "document/toml_writer.hpp"

#include <fmt/format.h>

#include <sstream>

#include "core/files.hpp"
#include "core/text.hpp"
#include "document/toml_reader.hpp"

namespace shadowlab {
namespace {

class Lines {
public:
    void heading(std::string_view name) { text_ << "\n" << name << "\n"; }

    void add(std::string_view key, const Value& value) {
        text_ << key << " = ";
        const auto* word = std::get_if<std::string>(&value);
        if (word) text_ << toml::toml_formatter(toml::value(*word), toml::format_flags::allow_unicode_strings);
        text_ << (word ? "" : to_text(value)) << "\n";
    }
    void add(std::string_view key, const glm::dvec3& v) {
        text_ << fmt::format("{} = [{}, {}, {}]\n", key, v.x, v.y, v.z);
    }

    template <class T>
    void add_if_set(std::string_view key, const std::optional<T>& value) {
        if (value) add(key, *value);
    }

    std::string text() const { return text_.str(); }

private:
    std::ostringstream text_;
};

void add_camera(Lines& lines, const CameraSetup& camera) {
    lines.heading("[camera]");
    lines.add_if_set("eye", camera.eye);
    lines.add_if_set("target", camera.target);
    lines.add("fov", camera.fov);
    lines.add_if_set("near", camera.near_plane);
    lines.add_if_set("far", camera.far_plane);
}

void add_light(Lines& lines, const Light& light) {
    lines.heading("[[light]]");
    lines.add("type", name_of(light.type));
    if (light.type != LightType::sun) lines.add("position", light.position);
    if (light.type != LightType::point) lines.add("direction", light.direction);
    if (light.type == LightType::spot) lines.add("cone", light.cone);
    lines.add("size", light.size);
    lines.add("color", light.color);
    lines.add("intensity", light.intensity);
    lines.add("shadows", light.shadows);
    lines.add("orbit", light.orbit);
}

/// Relative, so that a project can be moved; but a mesh that shares only the root with the file is no part of it.
fs::path path_from(const fs::path& folder, const fs::path& mesh) {
    const fs::path base = fs::weakly_canonical(folder);
    const bool related = base.has_relative_path() && *base.relative_path().begin() == *mesh.relative_path().begin();
    return related ? mesh.lexically_relative(base) : mesh;
}

void add_object(Lines& lines, const Object& object, const fs::path& folder) {
    lines.heading("[[object]]");
    lines.add(object.is_ground() ? "shape" : "mesh",
              object.is_ground() ? "ground" : path_from(folder, object.mesh).generic_string());
    lines.add("position", object.position);
    lines.add("rotation", object.rotation);
    lines.add("scale", object.scale);
    lines.add_if_set("color", object.color);
    lines.add("casts", object.casts);
    lines.add("receives", object.receives);
}

void add_pane(Lines& lines, const PaneSetup& pane, PaneKeys keys) {
    const Technique& technique = pane.settings.technique();
    lines.heading("[[pane]]");
    lines.add("technique", technique.id);
    if (pane.view != "shaded") lines.add("view", pane.view);
    for (const Parameter& parameter : technique.parameters) {
        const Value& value = pane.settings.value(parameter.key);
        if (keys == PaneKeys::all || value != parameter.initial) lines.add(parameter.key, value);
    }
}

}  // namespace

std::string document_text(const Document& document, const fs::path& folder, PaneKeys pane_keys) {
    Lines lines;
    lines.add("version", double{scene_format_version});
    add_camera(lines, document.camera);
    for (const Light& light : document.lights) add_light(lines, light);
    for (const Object& object : document.objects) add_object(lines, object, folder);
    for (const PaneSetup& pane : document.panes) add_pane(lines, pane, pane_keys);
    return lines.text();
}

}  // namespace shadowlab
