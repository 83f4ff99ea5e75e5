// Users' files: mangled, enormous, or in the way of something that is written.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <random>

#include "core/limits.hpp"
#include "core/model/obj_file.hpp"
#include "core/text.hpp"
#include "document/bundled.hpp"
#include "fuzz/readers.hpp"
#include "support/terminal.hpp"

namespace shadowlab::test {
namespace {

std::string mangled(std::string text, std::mt19937& random) {
    const std::array<std::string_view, 12> scraps = {"-", "0", "1e308", "nan",  "\"", "\n",
                                                     "#", "/", "\\",    "\xFF", "[",  "999999999999"};
    for (size_t edits = 1 + random() % 3; edits > 0; --edits) {
        const size_t at = 1 + random() % (text.size() - 1);
        const std::string elsewhere = text.substr(random() % text.size(), 1 + random() % 20);
        text.replace(at, random() % 3, random() % 3 == 0 ? elsewhere : std::string(scraps[random() % scraps.size()]));
    }
    return text;
}

TEST_CASE("a mangled model, scene file, SPEC or shader loads, or is refused with a message") {
    const Scratch scratch;
    for (const auto& seed : fs::directory_iterator(data_folder() / "tests/fuzz/seeds")) {
        CHECK(read_anything(read_bytes(seed.path()), scratch) == "");
        std::mt19937 random(5);
        for (int i = 0; i < 500; ++i) {
            const std::string bytes = mangled(read_bytes(seed.path()), random);
            INFO(bytes);
            CHECK_NOTHROW(read_anything(bytes, scratch));
        }
    }
}

TEST_CASE("a scene file that the first version saved opens whole") {
    const Document document = Stage::open(test_data("version_1.toml").string()).document;
    CHECK(document.camera == CameraSetup{{{-0.3, 4.2, 13.2}}, {{-1.2, 0.6, 2.5}}, 48, 0.1});
    CHECK(document.lights.at(1) ==
          Light{.type = LightType::spot, .position = {0, 6, 6}, .direction = {0, -1, -1}, .orbit = 10});
    CHECK(document.objects.at(1) == Object{.position = {0, -1, 0}, .color = {{0.2, 0.3, 0.4}}});
    CHECK(document.panes.at(0).settings.whole("kernel") == 5);
}

TEST_CASE("a saved scene names a bundled mesh in a way that holds on any machine") {
    const Scratch scratch;
    Stage::open("room").save(scratch / "mine.toml");
    CHECK(contains(read_text(scratch / "mine.toml"), "mesh = \"bundled:room.obj\""));
    CHECK(Stage::open((scratch / "mine.toml").string()).document == Stage::open("room").document);
}

TEST_CASE("the bundled meshes are what their maker makes") {
    const Scratch scratch;
    REQUIRE(scratch.shell(fmt::format("'{}/make_meshes'", build_folder().string())).status == 0);
    for (const auto& entry : fs::directory_iterator(bundled_folder())) {
        const fs::path& kept = entry.path();
        const fs::path made = scratch / kept.filename();
        CAPTURE(kept);
        if (kept.extension() == ".mtl") CHECK(read_text(made) == read_text(kept));
        if (kept.extension() == ".png") CHECK(read_image(made) == read_image(kept));
        if (kept.extension() != ".obj") continue;
        // Another mathematics library may round a last digit the other way.
        const auto is_close = [](glm::dvec3 a, glm::dvec3 b) { return glm::distance(a, b) < 2e-4; };
        CHECK(std::ranges::equal(read_obj(made).positions, read_obj(kept).positions, is_close));
    }
}

TEST_CASE_FIXTURE(Terminal, "a model in any folder, named in any letter case, is stood upright by one value") {
    scratch.write("Türme/塔.OBJ", Shapes().box({0, 0, 5}, {1, 2, 15}).text());
    scratch.write("a.toml", "[[Object]]\r\nMesh = 'TüRME\\塔.obj'\r\nUp = 'Z'\r\n");
    CHECK(json("info a.toml")["bounds"]["max"][1] == 15);
    scratch.write(" blank /a.obj", Shapes().ground(1).text());
    CHECK(failure_of([&] { read_scene_file(scratch.write(" blank /a.toml", "[[object]]\nmesh = 'a.obj'")); }) == "");

    const auto upright = [](Document document) { return document.objects[0].z_up = true, document; };
    const Stage bare = Stage::open((scratch / "Türme/塔.OBJ").string(), {.edit = upright});
    CHECK(bare.document.objects[1].position.y == doctest::Approx(5).epsilon(0.01));
}

TEST_CASE_FIXTURE(Terminal, "a hidden object is out of the scene") {
    CHECK(json("info tabletop --set object.1.visible=false")["triangles"] == 5 * 12);
    CHECK(contains(run("info street --set object.0.visible=false").err, "nothing in it"));
}

TEST_CASE_FIXTURE(Terminal, "a full disk, or a kill while saving, leaves the old file whole") {
    const std::string old = "# All my work.\n";
    const auto tune_with_no_room = [&](const char* signals) {
        scratch.write("out.toml", old);
        return scratch
            .shell(fmt::format("({} ulimit -f 0; MESA_SHADER_CACHE_DISABLE=true {} tune box.obj -t "
                               "pcf:resolution=64 --size 40x30 -o out.toml; echo status $?) 2>&1 | cat",
                               signals, program()))
            .out;
    };
    CHECK(contains(tune_with_no_room("trap '' XFSZ;"), "cannot write out.toml"));
    CHECK(read_bytes(scratch / "out.toml") == old);
    CHECK(contains(tune_with_no_room(""), "status 153"));  // Killed by SIGXFSZ.
    CHECK(read_bytes(scratch / "out.toml") == old);
}

TEST_CASE_FIXTURE(Terminal, "input past a limit is refused with the figure") {
    const auto refusal = [&](const std::string& arguments) { return run(arguments).err; };
    std::string fan = "f";
    for (int i = 0; i < 1001; ++i) fan += " 1 2";
    std::string huge = "v 0 0 0\nv 1 0 0\n";
    for (size_t triangles = 0; triangles <= limits::triangles; triangles += 2000) huge.append(fan).append("\n");
    scratch.write("huge.obj", huge);
    CHECK(contains(refusal("info huge.obj"), "limit of 20,000,000 triangles"));

    fs::resize_file(scratch / "huge.obj", limits::file_bytes + 1);  // It is sparse, and takes no room.
    CHECK(contains(refusal("info huge.obj"), "the limit is 4.0 GiB"));

    std::vector<glm::dvec3> saw = {{0, 0, -1}};
    for (size_t i = 0; i < limits::concave_corners; ++i) saw.emplace_back(i, 0, i % 2);
    scratch.write("saw.obj", Shapes().polygon(saw).text());
    CHECK(contains(refusal("info saw.obj"), "the limit is 20,000"));

    CHECK(contains(refusal("render box.obj --size 8193x1 -o a.png"), "8192"));
    std::string lights;
    for (size_t i = 0; i <= limits::lights; ++i) lights += fmt::format(" --set light.{}.size=0", i);
    CHECK(contains(refusal("info box.obj" + lights), "the limit is 8"));
}

TEST_CASE_FIXTURE(Terminal, "textures are measured by their headers, before any is decoded") {
    const auto write_model = [&](int textures, int side) {
        std::string library;
        for (int i = 0; i < textures; ++i) {
            scratch.write(fmt::format("{}.ppm", i), fmt::format("P6\n{0} {0}\n255\n", side));
            library += fmt::format("newmtl m{0}\nmap_Kd {0}.ppm\n", i);
        }
        scratch.write("a.mtl", library);
        return scratch.write("a.obj", Shapes().line("mtllib a.mtl").ground(1).text());
    };
    CHECK(contains(read_obj(write_model(1, limits::texture_side + 1)).warnings.at(0), "the limit is 16384"));
    CHECK(contains(failure_of([&] { read_obj(write_model(5, limits::texture_side)); }),
                   "5.0 GiB, and the limit is 4.0 GiB"));
}

TEST_CASE_FIXTURE(Terminal, "names from files stay text in HTML, SVG and CSV") {
    REQUIRE(run("copy pcf -o '=<b>&.glsl'").status == 0);
    fs::copy_file(scratch / "box.obj", scratch / "<i>.obj");
    const std::string scene = " '<i>.obj' -t '=<b>&.glsl:resolution=64' --size 40x30 -o ";
    for (const std::string& command :
         {"compare" + scene + "a.html", "compare" + scene + "a.csv", "sweep --vary bias=0:1:2" + scene + "a.svg"})
        REQUIRE(run(command).status == 0);
    for (const char* page : {"a.html", "a.svg"}) {
        const std::string text = read_text(scratch / page);
        CHECK((contains(text, "=&lt;b&gt;&amp;") && !contains(text, "<b>") && !contains(text, "<i>")));
    }
    CHECK(contains(read_text(scratch / "a.csv"), "\n'=<b>&"));
}

}  // namespace
}  // namespace shadowlab::test
