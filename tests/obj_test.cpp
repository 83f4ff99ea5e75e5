// From OBJ and MTL text to a mesh: runs, messages, polygons, solids, normals and materials.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <numbers>
#include <random>

#include "core/model/mesh.hpp"
#include "core/model/obj_file.hpp"
#include "core/model/polygon.hpp"
#include "support/shapes.hpp"
#include "support/system.hpp"

namespace shadowlab::test {
namespace {

const std::string square = "v 1 0 0\nv 3 0 0\nv 3 0 2\nv 1 0 2\n";

Mesh load(const std::string& text, const Scratch& scratch = {}) {
    return make_mesh(read_obj(scratch.write("model.obj", text)));
}

std::string as_utf16(std::string_view ascii, bool big_endian) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    return bytes;
}

Material material_from(const std::string& definition, const Scratch& scratch) {
    scratch.write("a.mtl", "newmtl m\n" + definition);
    return load("mtllib a.mtl\nusemtl m\n" + square + "f 1 2 3\n", scratch).materials.front();
}

void write_image(const fs::path& path, int channels, const std::vector<uint8_t>& two_pixels) {
    Image image({2, 1}, channels);
    image.bytes = two_pixels;
    fs::create_directories(path.parent_path());
    write_png(path, image);
}

TEST_CASE("a file reads the same wherever it is cut into runs") {
    // Each byte of this comes, in turn, to lie at the end of the first run.
    const std::string middle = "v 1 0 0 1 0 0\r\nv 3 0 \\\r\n0\rusemtl b\nv 3 0 2\nf -3 \\\n -2 \\\n -1\n";
    const std::string first = "usemtl a\n" + square + "f 1 2 3\n#";
    const Scratch scratch;
    for (size_t shift = 0; shift <= middle.size() + 1; ++shift) {
        CAPTURE(shift);
        const std::string text = fmt::format("{:-<{}}\n{}", first, obj_run_bytes - shift, middle);
        const Soup soup = read_obj(scratch.write("model.obj", text + "f 1 -1 4\n"));
        REQUIRE(soup.triangles.size() == 3);
        CHECK(soup.positions[soup.triangles[1].corners[1].position] == glm::dvec3(3, 0, 0));
        CHECK(soup.triangles[2].corners[1].position == 6);
        CHECK(soup.materials[soup.triangles[2].material].name == "b");
        CHECK(soup.colors[3] + soup.colors[4] + soup.colors[5] == glm::vec3(3, 2, 2));
        // The first fault is the one that is named, though the second is found sooner.
        CHECK(contains(failure_of([&] { load(text + "f 1 2 8\nv 1 1 x\n", scratch); }), "model.obj:16: bad face"));
    }
}

TEST_CASE("a square is the same square however it was saved") {
    const std::vector<std::string> forms = {
        square + "f 1 2 3 4",
        "\xEF\xBB\xBF" + square + "f 1 2 3 4\n",
        as_utf16(square + "f 1 2 3 4\n", false),
        as_utf16(square + "f 1 2 3 4\n", true),
        "v 1 0 0\r\nv 3 0 0\rv 3 0 2\r\n  v\t1 0 2 \r\nf 1 2 3 4\r\n",
        square + "f 1 2 \\\n 3 4 # a comment\n",
        square + "f -4 -3 -2 -1\n",
        square + "f 1/9/9 2/9/9 3/0/0 4//\n",
        "v 1e0 0 0 2\nv +3. 0 0 # w is a weight\nv 3 -0 2\nv 1 0 .2E1\nvn 0 0 0\nf 1//1 2//1 3//1 4//1\n",
        "v 4500001 0 5400000\nv 4500003 0 5400000\nv 4500003 0 5400002\nv 4500001 0 5400002\nf 1 2 3 4\n",
    };
    for (const std::string& form : forms) {
        CAPTURE(form);
        const Mesh mesh = load(form);
        CHECK(mesh.triangle_count() == 2);
        CHECK(area_of(mesh) == doctest::Approx(4));
        CHECK(mesh.open_edges == 4);
        CHECK(mesh.vertices.front().normal == glm::vec3(0, -1, 0));
        CHECK(mesh.warnings.empty());
    }
}

TEST_CASE("a broken file is refused with its line and the cause") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {square + "f 1 2 9\n", "model.obj:5: bad face: there is no vertex 9"},
        {square + "f 0 1 2\n", ":5: bad face: there is no vertex 0"},
        {square + "f 1 2 -5\n", ":5: bad face: there is no vertex -5"},
        {square + "f 1 2 4294967299\n", ":5: bad face"},
        {square + "f 1 2 x\n", ":5: bad face: not an index"},
        {square + "f 1 2 3\nf 1/1 3/", ":6: bad face: it is cut short"},
        {"v nan 0 0\n", "model.obj:1: bad vertex"},
        {"v 1.#QNAN 0 0\n", ":1: bad vertex"},
        {"v 1e39 0 0\n", ":1: bad vertex: past the limit"},
        {"v 1 2\n", ":1: bad vertex: fewer than three"},
        {"\nv 1,5 0 0\n", ":2: bad vertex: OBJ needs a decimal point"},
        {square + "l 1 2 3\n", "holds no faces"},
        {"<html>\n", "holds no faces"},
    };
    for (const auto& entry : cases) {
        const std::string message = failure_of([&] { load(entry.first); });
        CHECK_MESSAGE(contains(message, entry.second), message);
    }
}

TEST_CASE("triangles cover a random star-shaped polygon exactly, and all face its way") {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> reach(0.1, 1);
    for (size_t count = 4; count < 400; count += 1 + count / 10) {
        std::vector<glm::dvec3> outline;
        for (size_t i = 0; i < count; ++i) {
            const double angle = 2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(count);
            outline.push_back(reach(random) * glm::dvec3(std::cos(angle), std::sin(angle), 0));
        }
        double shoelace = 0;
        for (size_t i = 0; i < count; ++i) shoelace += glm::cross(outline[i], outline[(i + 1) % count]).z;

        double covered = 0;
        size_t triangles = 0;
        triangulate(outline, [&](size_t a, size_t b, size_t c) {
            const double area = glm::cross(outline[b] - outline[a], outline[c] - outline[a]).z;
            CHECK(area >= 0);
            covered += area;
            ++triangles;
        });
        CHECK(triangles == count - 2);
        CHECK(covered == doctest::Approx(shoelace));
    }
}

TEST_CASE("an outline that is bridged to a hole leaves the hole open") {
    const Mesh mesh =
        load("v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\nf 1 2 3 4 1 5 6 7 8 5\n");
    CHECK(area_of(mesh) == doctest::Approx(8));
}

TEST_CASE("only a closed surface that faces outwards is a solid") {
    CHECK(load(Shapes().box({0, 0, 0}, {1, 1, 1}).sphere({3, 0, 0}, 1).text()).solid_count == 2);
    CHECK(load(Shapes().box({1, 0, 0}, {0, 1, 1}).text()).solid_count == 0);
    const Mesh lidless = load(Shapes().box({0, 0, 0}, {1, 1, 1}, false).text());
    CHECK(lidless.solid_count == 0);
    CHECK(lidless.open_edges == 4);
}

TEST_CASE("generated normals are smooth on a sphere and sharp on a box") {
    const Mesh ball = load(Shapes().sphere({0, 0, 0}, 1).text());
    for (size_t i = 0; i < ball.vertices.size(); ++i)
        CHECK(glm::dot(ball.vertices[i].normal, ball.positions[i]) > 0.998F);
    for (const Vertex& vertex : load(Shapes().box({0, 0, 0}, {1, 2, 3}).text()).vertices) CHECK(vertex.bend < 1e-6F);
    for (const Vertex& vertex : load(Shapes().line("s off").sphere({0, 0, 0}, 1).text()).vertices)
        CHECK(vertex.bend < 1e-6F);
}

TEST_CASE("materials keep their whole names, from any number of libraries") {
    const Scratch scratch;
    scratch.write("My Lib.mtl", "\xEF\xBB\xBFnewmtl Material #1\nKd 1 0 0\n");
    scratch.write("b.mtl", "newmtl Material #2\nKd 0.5\n");
    const Mesh mesh = load(square +
                               "usemtl Material #1\nf 1 2 3\nusemtl Material #2 # grey\nf 1 3 4\nmtllib my "
                               "lib.mtl\nmtllib .\\b.mtl gone.mtl\n",
                           scratch);
    REQUIRE(mesh.materials.size() == 2);
    CHECK(mesh.materials[0].color == glm::vec3(1, 0, 0));
    CHECK(mesh.materials[1].color == glm::vec3(0.5F));
    REQUIRE(mesh.warnings.size() == 1);
    CHECK(contains(mesh.warnings.front(), "gone.mtl is missing"));
}

TEST_CASE("a texture is found however its path was written") {
    const Scratch scratch;
    write_image(scratch / "tex/My Wood.png", 3, {1, 2, 3, 4, 5, 6});
    for (const std::string path : {"tex/My Wood.png", "TEX\\my wood.PNG", "\"tex/My Wood.png\"",
                                   R"(C:\Users\me\tex\My Wood.png)", "-s 2 -clamp on tex/My Wood.png"}) {
        const Material material = material_from(std::string("map_Kd ") + path, scratch);
        CHECK_MESSAGE(material.color_map.image, path);
        CHECK(material.color == glm::vec3(1));
        CHECK_FALSE(material.cutout_map);
    }
    CHECK(material_from("map_Kd -o 0.5 -s 2 3 tex/My Wood.png", scratch).color_map.scale == glm::vec2(2, 3));
    CHECK_FALSE(material_from("map_Kd gone.png", scratch).color_map);
}

TEST_CASE("a cut-out comes from alpha or from a grey map, and never from d alone") {
    const Scratch scratch;
    write_image(scratch / "alpha.png", 4, {9, 9, 9, 0, 9, 9, 9, 255});
    write_image(scratch / "grey.png", 1, {0, 255});
    write_image(scratch / "padded.png", 4, {9, 9, 9, 0, 9, 9, 9, 0});
    for (const char* definition : {"map_Kd alpha.png", "map_d alpha.png", "map_d grey.png"}) {
        const Material material = material_from(definition, scratch);
        REQUIRE(material.cutout_map);
        CHECK(material.is_cut_away({0.25F, 0.5F}));
        CHECK_FALSE(material.is_cut_away({0.75F, 0.5F}));
    }
    CHECK(contains(read_obj(scratch / "model.obj").warnings.at(0), "no texture coordinates"));
    CHECK_FALSE(material_from("d 0.2", scratch).cutout_map);
    CHECK_FALSE(material_from("map_Kd padded.png", scratch).cutout_map);
}

}  // namespace
}  // namespace shadowlab::test
