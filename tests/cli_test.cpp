// The built program, run as a script would run it: with no display.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/model/image.hpp"
#include "support/shapes.hpp"
#include "support/system.hpp"
#include "support/terminal.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::test {
namespace {

TEST_CASE_FIXTURE(Terminal, "list gives every technique and parameter") {
    const auto techniques = json("list")["techniques"];
    REQUIRE(techniques.size() == registry().all().size());
    for (const auto& technique : techniques) {
        CHECK(contains(run("list").out, technique["id"].get<std::string>()));
        for (const auto& parameter : technique["parameters"]) {
            CHECK((parameter.contains("default") && parameter.contains("help") && parameter.contains("unit")));
            CHECK(parameter.contains("range") != parameter.contains("options"));
        }
    }
    CHECK(contains(run("list pcf").out, "kernel = 3  (1 to 31 texels)"));
}

TEST_CASE_FIXTURE(Terminal, "info measures the model, and leaves out the ground") {
    const auto info = json("info box.obj");
    CHECK(info["triangles"] == 10);
    CHECK(info["open_edges"] == 4);
    CHECK(info["area"] == 19.0);
    CHECK(info["bounds"]["max"] == nlohmann::json({1, 2, 3}));
    CHECK(info["materials"][0]["texture"].is_null());
    CHECK(info["warnings"].empty());
    CHECK(json("info box.obj --set object.0.scale=2")["area"] == 76.0);
}

TEST_CASE_FIXTURE(Terminal, "render gives the same image for the same input, and a linear mask") {
    for (const char* name : {"a.png", "b.png"})
        REQUIRE(run(fmt::format("render -t reference --size 120x80 -o {}", name)).status == 0);
    CHECK(read_bytes(scratch / "a.png") == read_bytes(scratch / "b.png"));

    REQUIRE(run("render -t convolution:scale=1,resolution=64 box.obj --size 120x80 --view mask -o mask.png").status ==
            0);
    const Image mask = read_image(scratch / "mask.png").channel(0);
    CHECK(mask.size == glm::ivec2(120, 80));
    CHECK(*mask.at(0, 79) == 255);  // The sky.
    CHECK(std::ranges::min(mask.bytes) == 0);
    CHECK(std::ranges::count_if(mask.bytes, [](int v) { return std::abs(v - 128) < 12; }) >
          200);  // Unscaled, a lit face is a half.
}

TEST_CASE_FIXTURE(Terminal, "compare scores each technique, and writes a sheet") {
    const auto report = json("compare box.obj -t none -t pcf:kernel=5 -t reference --size 160x100 -o sheet.png");
    CHECK_FALSE(report["renderer"].get<std::string>().empty());
    const auto& results = report["results"];
    REQUIRE(results.size() == 3);
    CHECK(results[1]["spec"] == "pcf:kernel=5");
    CHECK(results[1]["memory_bytes"] == 2048 * 2048 * 2);
    for (const char* key : {"error", "wrong", "missing_shadow", "leak"})
        CHECK(results[1][key].get<double>() < results[0][key].get<double>() / 10);
    CHECK(results[2]["error"] == 0.0);
    CHECK(read_image(scratch / "sheet.png").size.x > 4 * 160);
    CHECK(contains(run("compare --size 64x40").out, "shadow_map:resolution="));
}

TEST_CASE_FIXTURE(Terminal, "compare writes a table, and a page that needs no other file") {
    scratch.write("<i>.obj", Shapes().box({0, 0, 0}, {1, 1, 1}).text());
    const std::string command = "compare '<i>.obj' -t none -t pcf:kernel=5,resolution=64 --size 64x40 -o ";
    REQUIRE(run(command + "table.csv").status == 0);
    CHECK(read_text(scratch / "table.csv").starts_with("spec,error,"));
    CHECK(contains(read_text(scratch / "table.csv"), "\n\"pcf:kernel=5,resolution=64\",0."));

    REQUIRE(run(command + "report.html").status == 0);
    const std::string page = read_text(scratch / "report.html");
    for (const char* part : {"&lt;i&gt;.obj", "<svg", "data:image/png;base64,iVBOR", "kernel = 5"})
        CHECK(contains(page, part));
    for (const char* part : {"<i>", "src=\"http", "<link"}) CHECK_FALSE(contains(page, part));
}

TEST_CASE_FIXTURE(Terminal, "tune writes a scene that gives the error it reported") {
    const auto tuning = json("tune box.obj -t shadow_map:resolution=128,bias=60 --size 120x80 -o tuned.toml");
    CHECK(tuning["after"]["error"].get<double>() < tuning["before"]["error"].get<double>() / 2);
    const auto again = json("compare tuned.toml --size 120x80")["results"][0];
    CHECK(again["spec"] == tuning["spec"]);
    CHECK(again["error"] == tuning["after"]["error"]);
    CHECK(contains(run("tune tuned.toml -o tuned.toml").err, "will not overwrite"));
}

TEST_CASE_FIXTURE(Terminal, "sweep steps through the values, and inspect explains a pixel") {
    const auto points =
        json("sweep box.obj -t pcf --vary resolution=64:1024:3 --log --size 120x80 -o plot.svg")["results"];
    REQUIRE(points.size() == 3);
    CHECK(points[1]["value"] == 256);
    CHECK(points[2]["error"] < points[0]["error"]);
    CHECK(read_text(scratch / "plot.svg").starts_with("<svg"));
    CHECK(contains(run("inspect box.obj -t pcf --size 120x80 --pixel 0,0").out, "sky"));
    CHECK(contains(run("inspect box.obj -t pcf --size 120x80 --pixel 60,79").out, "n.l"));
}

TEST_CASE_FIXTURE(Terminal, "bench redraws what --move says") {
    const auto passes = [&](const std::string& move) {
        const auto result =
            json("bench box.obj -t pcf:resolution=128 --size 64x40 --frames 3 --move " + move)["results"][0];
        CHECK(result["p10_ms"] <= result["median_ms"]);
        CHECK(result["median_ms"] <= result["p90_ms"]);
        std::string names;
        for (const auto& pass : result["passes"]) names += pass["name"].get<std::string>() + ";";
        return names;
    };
    CHECK(passes("all") == "surfaces;shadow map;shade;");
    CHECK(passes("light") == "shadow map;shade;");
    CHECK(passes("bias") == "shade;");
    CHECK(passes("camera").starts_with("surfaces;"));
}

TEST_CASE_FIXTURE(Terminal, "bad input gets a message that names the cause, and the right status") {
    scratch.write("broken.obj", "v 0 0 0\nf 1 2 3\n");
    scratch.write("typo.toml", "[[objcet]]\n");
    struct Case {
        const char* arguments;
        int status;
        const char* message;
    };
    for (const Case& bad : std::initializer_list<Case>{
             {"info gone.obj", 1, "gone.obj: No such file"},
             {"info broken.obj", 1, "broken.obj:2: bad face"},
             {"info typo.toml", 1, "typo.toml:1: unknown scene key 'objcet'; did you mean 'object'"},
             {"info model.fbx", 1, "neither an .obj"},
             {"render -t pcf -o gone/a.png", 1, "no such folder"},
             {"box.obj", 1, "no display"},
             {"rendr", 2, "did you mean 'render'"},
             {"list pfc", 2, "unknown technique"},
             {"compare -t pcf:kernal=3", 2, "did you mean 'kernel'"},
             {"compare --set light.0.sise=1", 2, "did you mean 'size'"},
             {"compare --size 99999x10", 2, "8192"},
             {"compare --light 3", 2, "no light 3"},
             {"render -t pcf", 2, "--output"},
             {"render -t pcf -o box.obj", 2, ".png"},
             {"render -t pcf -o a.png --view moments", 2, "unknown pcf view"},
             {"tune -t volume", 2, "no bias"},
             {"sweep -t pcf --vary bais=0:1:3", 2, "did you mean 'bias'"},
             {"sweep -t pcf --vary bias=0:1", 2, "FROM:TO:STEPS"},
             {"inspect --pixel 5000,1", 2, "1279"},
             {"bench --move lihgt", 2, "did you mean 'light'"},
         }) {
        const Outcome outcome = run(bad.arguments);
        INFO(std::string(bad.arguments), ": ", outcome.err);
        CHECK(outcome.status == bad.status);
        CHECK(contains(outcome.err, bad.message));
        CHECK(outcome.out.empty());
    }
}

TEST_CASE_FIXTURE(Terminal, "a machine with no OpenGL 4.5 is told so") {
    const Outcome outcome = run("render -o a.png", "__EGL_VENDOR_LIBRARY_FILENAMES=/none");
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.err, "no OpenGL 4.5 driver"));
}

TEST_CASE_FIXTURE(Terminal, "an output never replaces one of the scene's textures") {
    write_png(scratch / "wood.png", Image({2, 2}, 3));
    scratch.write("a.mtl", "newmtl a\nmap_Kd wood.png\n");
    scratch.write("a.obj", Shapes().line("mtllib a.mtl\nusemtl a").ground(1).text());
    CHECK(contains(run("render a.obj -o wood.png").err, "will not overwrite"));
    CHECK(read_image(scratch / "wood.png").size.x == 2);
}

}  // namespace
}  // namespace shadowlab::test
