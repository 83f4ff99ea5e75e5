#include "document/toml_reader.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "techniques/registry.hpp"

namespace shadowlab {
namespace {

/// Runs `read`, and adds the node's file and line to whatever it throws.
template <class Read>
auto at(const toml::node& node, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        const auto& source = node.source();
        if (!source.path) throw;
        throw Error("{}:{}: {}", *source.path, source.begin.line, error.what());
    }
}

/// A value as it would be typed in a SPEC.
std::string text_of(const toml::node& node, std::string_view key) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* on = node.as_boolean()) return to_text(on->get());
    if (node.is_number()) return to_text(node.value_or(0.0));
    throw Error("{} needs a single value", key);
}

double number_of(const toml::node& node, const std::string& key, Range range) {
    return std::get<double>(Parameter{.key = key, .initial = 0.0, .range = range}.parse(text_of(node, key)));
}

constexpr Range anywhere{-limits::coordinate, limits::coordinate};
constexpr Range positive{1 / limits::coordinate, limits::coordinate};

/// A table whose keys, in any letter case, are all known. A value that is absent leaves its field as it was.
class Section {
public:
    Section(const toml::table& table, const std::string& name, const std::vector<std::string>& keys) : table_(table) {
        for (const auto& entry : table) {
            at(entry.second, [&] {
                const std::string& key = keys[find_name(entry.first.str(), keys, name + " key")];
                if (!nodes_.emplace(key, &entry.second).second) throw Error("{} is given twice", key);
            });
        }
    }

    bool has(const std::string& key) const { return nodes_.contains(key); }

    template <class Use>
    void with(const std::string& key, Use use) const {
        if (has(key)) at(*nodes_.at(key), [&] { use(*nodes_.at(key)); });
    }

    /// Complains at the key's line or, if it is absent, at the table's.
    void require(bool holds, const std::string& key, std::string_view complaint) const {
        if (!holds) at(has(key) ? *nodes_.at(key) : table_, [&] { throw Error("{}", complaint); });
    }

    template <class Field>
    void number(const std::string& key, Field& field, Range range) const {
        with(key, [&](const toml::node& node) { field = number_of(node, key, range); });
    }

    template <class Field>
    void triple(const std::string& key, Field& field, Range range = anywhere) const {
        with(key, [&](const toml::node& node) {
            const toml::array* items = node.as_array();
            if (!items || items->size() != 3) throw Error("{} needs three numbers, as in [0, 1, 0]", key);
            field = glm::dvec3(number_of((*items)[0], key, range), number_of((*items)[1], key, range),
                               number_of((*items)[2], key, range));
        });
    }

    void flag(const std::string& key, bool& field) const {
        with(key, [&](const toml::node& node) {
            field = std::get<bool>(Parameter{.key = key, .initial = true}.parse(text_of(node, key)));
        });
    }

    /// Both [[key]] and a lone [key].
    std::vector<const toml::table*> tables(const std::string& key) const {
        std::vector<const toml::table*> found;
        with(key, [&](const toml::node& node) {
            if (node.is_table()) return found.push_back(node.as_table());
            if (!node.is_array_of_tables()) throw Error("{0} must be a table, under a line [[{0}]]", key);
            for (const toml::node& item : *node.as_array()) found.push_back(item.as_table());
        });
        return found;
    }

private:
    const toml::table& table_;
    std::map<std::string, const toml::node*> nodes_;
};

CameraSetup read_camera(const toml::table& table) {
    const Section section(table, "camera", {"eye", "target", "fov", "near", "far"});
    CameraSetup camera;
    section.triple("eye", camera.eye);
    section.triple("target", camera.target);
    section.number("fov", camera.fov, {1, 170});
    section.number("near", camera.near_plane, positive);
    section.number("far", camera.far_plane, positive);
    section.require(!camera.eye || camera.eye != camera.target, "target",
                    "the camera's eye is at its target, so it looks nowhere");
    section.require(!camera.far_plane || camera.near_plane < camera.far_plane, "far", "far must be greater than near");
    return camera;
}

Light read_light(const toml::table& table) {
    const Section section(table, "light",
                          {"type", "direction", "position", "size", "cone", "color", "intensity", "shadows", "orbit"});
    Light light;
    section.with("type", [&](const toml::node& node) {
        light.type = static_cast<LightType>(find_name(text_of(node, "type"), light_type_names(), "light type"));
    });
    section.triple("direction", light.direction);
    section.triple("position", light.position);
    section.number("size", light.size, {0, light.is_sun() ? 90 : limits::coordinate});
    section.number("cone", light.cone, {1, 179});
    section.triple("color", light.color, {0, 1});
    section.number("intensity", light.intensity, {0, 1000});
    section.flag("shadows", light.shadows);
    section.number("orbit", light.orbit, {-360, 360});
    section.require(glm::length(light.direction) > 0, "direction", "a light's direction cannot be zero");
    section.require(light.is_sun() || section.has("position"), "type", "a spot or point light needs a position");
    section.require(light.type != LightType::spot || section.has("direction"), "type",
                    "a spot light needs a direction");
    return light;
}

Object read_object(const toml::table& table, const fs::path& folder) {
    const Section section(table, "object",
                          {"mesh", "shape", "position", "rotation", "scale", "color", "casts", "receives"});
    section.require(section.has("mesh") != section.has("shape"), "shape",
                    "an object needs either a mesh or shape = \"ground\"");
    Object object;
    section.with("shape", [](const toml::node& node) { find_name(text_of(node, "shape"), {"ground"}, "shape"); });
    section.with("mesh", [&](const toml::node& node) {
        std::string name = text_of(node, "mesh");
        std::ranges::replace(name, '\\', '/');
        object.mesh = fs::weakly_canonical(folder / name);
        if (!fs::is_regular_file(object.mesh)) throw Error("there is no mesh file {}", object.mesh.string());
    });
    section.triple("position", object.position);
    section.triple("rotation", object.rotation);
    bool is_uniform = false;
    section.with("scale", [&](const toml::node& node) {
        is_uniform = !node.is_array();
        if (is_uniform) object.scale = glm::dvec3(number_of(node, "scale", anywhere));
    });
    if (!is_uniform) section.triple("scale", object.scale);
    section.triple("color", object.color, {0, 1});
    section.flag("casts", object.casts);
    section.flag("receives", object.receives);
    section.require(object.scale.x * object.scale.y * object.scale.z != 0, "scale", "a scale cannot be zero");
    return object;
}

/// Which keys a pane has depends on its technique.
PaneSetup read_pane(const toml::table& table) {
    const Technique* technique = nullptr;
    for (const auto& entry : table) {
        if (lower_case(entry.first.str()) != "technique") continue;
        technique = at(entry.second, [&] { return &registry().find(text_of(entry.second, "technique")); });
    }
    if (!technique) at(table, [] { throw Error("a pane needs a technique, as in technique = \"pcf\""); });

    std::vector<std::string> keys = names_of(technique->parameters, &Parameter::key);
    keys.insert(keys.end(), {"technique", "view"});
    const Section section(table, technique->id, keys);
    PaneSetup pane{Settings(*technique)};
    for (const Parameter& parameter : technique->parameters) {
        section.with(parameter.key,
                     [&](const toml::node& node) { pane.settings.set(parameter.key, text_of(node, parameter.key)); });
    }
    section.with("view", [&](const toml::node& node) { pane.view = find_view(*technique, text_of(node, "view")).id; });
    return pane;
}

/// Comes first, because a newer file may well have keys that are unknown here.
void check_version(const toml::table& root) {
    const toml::node* node = root.get("version");
    if (!node) return;
    at(*node, [&] {
        const double version = number_of(*node, "version", {1, 1e6, Scale::whole});
        if (version <= scene_format_version) return;
        throw Error("this file is version {}, and this shadowlab reads up to version {}; update shadowlab", version,
                    scene_format_version);
    });
}

}  // namespace

Document read_document(const toml::table& root, const fs::path& folder) {
    check_version(root);
    const Section file(root, "scene", {"version", "camera", "light", "object", "pane"});
    Document document;
    for (const toml::table* table : file.tables("camera")) document.camera = read_camera(*table);
    for (const toml::table* table : file.tables("light")) document.lights.push_back(read_light(*table));
    for (const toml::table* table : file.tables("object")) document.objects.push_back(read_object(*table, folder));
    for (const toml::table* table : file.tables("pane")) document.panes.push_back(read_pane(*table));

    file.require(file.tables("camera").size() <= 1, "camera", "a scene has only one camera");
    file.require(!document.objects.empty(), "object", "a scene needs an [[object]] with a mesh");
    file.require(document.lights.size() <= limits::lights, "light",
                 fmt::format("there are {} lights, and the limit is {}", document.lights.size(), limits::lights));
    document.fill_in_defaults();
    return document;
}

}  // namespace shadowlab
