// OBJ and MTL files as exporters and people write them, each with its outcome in expected.tsv.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/model/mesh.hpp"
#include "core/model/obj_file.hpp"
#include "core/text.hpp"
#include "support/shapes.hpp"
#include "support/system.hpp"

namespace shadowlab::test {
namespace {

Mesh load_form(std::string_view name) {
    return make_mesh(read_obj(test_data("obj-forms") / name));
}

const Material& first(const Mesh& mesh) {
    return mesh.materials[mesh.clusters.front().material];
}

bool all_vertices(const Mesh& mesh, const std::function<bool(const Vertex&)>& holds) {
    return std::ranges::all_of(mesh.vertices, holds);
}

bool is_baseline(const Mesh& mesh) {
    const Mesh baseline = load_form("baseline.obj");
    return mesh.positions == baseline.positions && mesh.indices == baseline.indices && mesh.origin == baseline.origin;
}

bool has_right_cutouts(const Mesh& mesh) {
    const std::set<std::string> cut = {"map_d_grey", "map_d_rgba", "kd_alpha", "map_opacity"};
    return std::ranges::all_of(mesh.materials,
                               [&](const Material& m) { return cut.contains(m.name) == bool(m.cutout_map); });
}

bool warns_of(const Mesh& mesh, std::string_view words) {
    return mesh.warnings.size() == 1 && contains(mesh.warnings.front(), words);
}

/// What each note in the table means. One that is not here fails the test. Bump maps (bm) have no bearing on a
/// shadow, and are not read.
const std::map<std::string_view, bool (*)(const Mesh&)> meanings = {
    {"", [](const Mesh& mesh) { return mesh.warnings.empty(); }},
    {"same as baseline.obj", is_baseline},
    {"shaded with generated normals",
     [](const Mesh& mesh) {
         return all_vertices(mesh, [](const Vertex& v) { return std::abs(glm::length(v.normal) - 1) < 1e-5F; });
     }},
    {"orange",
     [](const Mesh& mesh) {
         return all_vertices(
             mesh, [](const Vertex& v) { return v.color.r > 240 && std::abs(v.color.g - 128) < 9 && v.color.b < 70; });
     }},
    {"texture or normal index treated as absent",
     [](const Mesh& mesh) {
         return all_vertices(mesh, [](const Vertex& v) { return v.uv == glm::vec2(0) && v.normal != glm::vec3(0); });
     }},
    {"warns of the skipped face", [](const Mesh& mesh) { return warns_of(mesh, "skipped"); }},
    {"a 10 cm square at survey coordinates", [](const Mesh& mesh) { return glm::length(mesh.origin) > 1e5; }},
    {"red, no warning",
     [](const Mesh& mesh) { return first(mesh).color == glm::vec3(1, 0, 0) && mesh.warnings.empty(); }},
    {"texture found beside the MTL",
     [](const Mesh& mesh) {
         return first(mesh).color_map && first(mesh).color_map.file.parent_path().filename() == "sub";
     }},
    {"one red and one green triangle",
     [](const Mesh& mesh) {
         return mesh.clusters.size() == 2 &&
                first(mesh).color + mesh.materials[mesh.clusters[1].material].color == glm::vec3(1, 1, 0);
     }},
    {"every material in the MTL finds its texture",
     [](const Mesh& mesh) {
         return std::ranges::all_of(
             mesh.materials, [](const Material& m) { return m.color_map || m.cutout_map || m.name.starts_with("bm"); });
     }},
    {"map_Kd without Kd shows the texture untinted",
     [](const Mesh& mesh) { return first(mesh).color_map && first(mesh).color == glm::vec3(1); }},
    {"of the materials in the MTL, those with map_d or alpha in map_Kd are cut-outs; d and Tr alone stay opaque",
     has_right_cutouts},
    {"grey; warns that nope.mtl is missing",
     [](const Mesh& mesh) { return first(mesh).color == Material().color && warns_of(mesh, "nope.mtl is missing"); }},
};

void check_refusal(std::string_view name, std::string_view note) {
    const std::string message = failure_of([&] { load_form(name); });
    CHECK(contains(message, name));
    const std::array causes = {"bad face", "bad vertex", "holds no faces", "decimal comma"};
    CHECK_MESSAGE(std::ranges::any_of(
                      causes, [&](const char* cause) { return contains(note, cause) && contains(message, cause); }),
                  message);
}

TEST_CASE("every form gives its expected outcome") {
    const std::string table = read_text(test_data("obj-forms/expected.tsv"));
    const auto rows = split(trim(table), '\n');
    REQUIRE(rows.size() > 60);
    for (const std::string_view row : std::span(rows).subspan(1)) {
        INFO(std::string(row));
        std::vector<std::string_view> cells = split(row, '\t');
        cells.resize(5);
        if (cells[1] != "loads") {
            check_refusal(cells[0], cells[4]);
            continue;
        }
        const Mesh mesh = load_form(cells[0]);
        CHECK(std::to_string(mesh.triangle_count()) == std::string(cells[2]));
        CHECK(area_of(mesh) / parse_number(cells[3]).value_or(0) == doctest::Approx(1).epsilon(1e-4));
        CHECK(meanings.at(cells[4])(mesh));
    }
}

TEST_CASE("a texture of any kind is either read or is one warning, and the model loads") {
    const Scratch scratch;
    const std::set<std::string> unsupported = {".dds", ".tif", ".webp"};
    for (const auto& entry : fs::directory_iterator(test_data("obj-forms/tex"))) {
        INFO(entry.path().string());
        scratch.write("a.mtl", fmt::format("newmtl a\nmap_Kd {0}\nnewmtl b\nmap_Kd {0}\n", entry.path().string()));
        const Soup soup = read_obj(
            scratch.write("a.obj", "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"));
        const bool is_supported = !unsupported.contains(entry.path().extension().string());
        CHECK(bool(soup.materials.front().color_map) == is_supported);
        CHECK(soup.warnings.size() == (is_supported ? 0 : 1));
    }
}

}  // namespace
}  // namespace shadowlab::test
