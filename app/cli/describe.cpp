// The commands that only read: `list` and `info`.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/printing.hpp"
#include "core/text.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::cli {
namespace {

Json vector_json(const glm::dvec3& v) {
    return {v.x, v.y, v.z};
}

Json parameter_json(const Parameter& parameter) {
    const auto number = [&](double value) {
        return parameter.range.is_whole() ? Json(std::lround(value)) : Json(value);
    };
    Json json = {{"key", parameter.key},
                 {"label", parameter.label},
                 {"group", parameter.group},
                 {"help", parameter.help},
                 {"unit", parameter.unit}};
    if (const auto* initial = std::get_if<double>(&parameter.initial)) {
        const Json least = number(parameter.range.min);
        const Json most = number(parameter.range.max);
        json.update({{"type", parameter.range.is_whole() ? "integer" : "number"},
                     {"default", number(*initial)},
                     {"range", {least, most}}});
    } else if (const auto* on = std::get_if<bool>(&parameter.initial)) {
        json.update({{"type", "boolean"}, {"default", *on}, {"options", {false, true}}});
    } else {
        json.update({{"type", "choice"},
                     {"default", to_text(parameter.initial)},
                     {"options", names_of(parameter.options, &Option::id)}});
    }
    return json;
}

std::vector<std::string> light_names(const Technique& technique) {
    std::vector<std::string> names;
    for (const LightType type : technique.lights) names.push_back(name_of(type));
    return names;
}

Json technique_json(const Technique& technique) {
    Json parameters = Json::array();
    for (const Parameter& parameter : technique.parameters) parameters.push_back(parameter_json(parameter));
    return {{"id", technique.id},
            {"title", technique.title},
            {"summary", technique.summary},
            {"paper", technique.paper},
            {"lights", light_names(technique)},
            {"views", names_of(views_of(technique), &View::id)},
            {"parameters", parameters}};
}

void print_technique(const Technique& technique) {
    fmt::print("{}: {}\n{}\n", technique.id, technique.title, technique.summary);
    if (!technique.paper.empty()) fmt::print("{}\n", technique.paper);
    fmt::print("\nLights: {}\nViews: {}\n", join(light_names(technique), ", "),
               join(names_of(views_of(technique), &View::id), ", "));
    std::string group = "none yet";
    for (const Parameter& parameter : technique.parameters) {
        if (std::exchange(group, parameter.group) != parameter.group) fmt::print("\n{}\n", group);
        fmt::print("  {} = {}  ({})\n      {}\n", parameter.key, to_text(parameter.initial), parameter.valid_values(),
                   parameter.help);
    }
}

/// What the scene's files hold; the built-in ground is left out.
struct Contents {
    size_t triangles = 0;
    size_t open_edges = 0;
    double area = 0;
    Box<double> bounds;
    std::vector<const Material*> materials;

    void add(const Placement& placement) {
        const Mesh& mesh = *placement.mesh;
        triangles += mesh.triangle_count();
        open_edges += mesh.open_edges;
        bounds.add(bounds_of(placement));
        const glm::dmat3 linear(placement.world_from_mesh);
        for (size_t i = 0; i < mesh.triangle_count(); ++i) {
            const auto [a, b, c] = mesh.triangle(i);
            area += glm::length(glm::cross(linear * glm::dvec3(b - a), linear * glm::dvec3(c - a))) / 2;
        }
        if (std::ranges::count(materials, &mesh.materials.front()) > 0) return;
        for (const Material& material : mesh.materials) materials.push_back(&material);
    }
};

Json contents_json(const Contents& contents) {
    Json materials = Json::array();
    for (const Material* material : contents.materials) {
        materials.push_back({{"name", material->name},
                             {"color", vector_json(glm::round(glm::dvec3(material->color) * 1e6) / 1e6)},
                             {"texture", material->color_map ? Json(material->color_map.file.string()) : Json()},
                             {"cutout", static_cast<bool>(material->cutout_map)}});
    }
    return {{"triangles", contents.triangles},
            {"area", contents.area},
            {"bounds", {{"min", vector_json(contents.bounds.min)}, {"max", vector_json(contents.bounds.max)}}},
            {"open_edges", contents.open_edges},
            {"materials", materials}};
}

void print_contents(const Contents& contents, const Document& document) {
    const auto triple = [](const glm::dvec3& v) { return fmt::format("{:.6g}, {:.6g}, {:.6g}", v.x, v.y, v.z); };
    std::vector<std::string> lights;
    for (const Light& light : document.lights) lights.push_back(name_of(light.type));
    print_table({{"triangles", format_count(contents.triangles)},
                 {"open edges", format_count(contents.open_edges)},
                 {"area", fmt::format("{:.6g}", contents.area)},
                 {"size", triple(contents.bounds.size())},
                 {"centre", triple(contents.bounds.centre())},
                 {"lights", join(lights, ", ")}},
                2);

    std::vector<Row> rows = {{}, {"material", "colour", "texture", ""}};
    for (const Material* material : contents.materials) {
        const glm::vec3 color = material->color;
        rows.push_back({material->name, fmt::format("{:.2f} {:.2f} {:.2f}", color.r, color.g, color.b),
                        material->color_map ? material->color_map.file.filename().string() : "-",
                        material->cutout_map ? "cut-out" : ""});
    }
    print_table(rows, 4);
}

}  // namespace

void list(const Arguments& arguments) {
    const Technique* chosen =
        arguments.subject.empty() ? nullptr : as_usage("", [&] { return &registry().find(arguments.subject); });
    if (chosen && !arguments.json) return print_technique(*chosen);

    Json techniques = Json::array();
    std::vector<Row> rows;
    for (const Technique& technique : chosen ? std::span(chosen, 1) : std::span(registry().all())) {
        techniques.push_back(technique_json(technique));
        rows.push_back({technique.id, technique.summary});
    }
    arguments.json ? print_json({{"techniques", techniques}}) : print_table(rows, 2);
}

void info(const Arguments& arguments) {
    const Stage stage = open_stage(arguments);
    const std::vector<Object>& objects = stage.document.objects;
    const bool only_ground = std::ranges::all_of(objects, &Object::is_ground);
    Contents contents;
    for (const Object& object : objects) {
        if (object.visible && (only_ground || !object.is_ground())) contents.add(stage.placement(object));
    }
    if (!arguments.json) return print_contents(contents, stage.document);

    Json json = contents_json(contents);
    json["warnings"] = stage.warnings();
    print_json(json);
}

}  // namespace shadowlab::cli
