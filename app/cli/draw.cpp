// The commands that draw: `render`, `compare` and `bench`.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/printing.hpp"
#include "core/text.hpp"
#include "measure/sheet.hpp"
#include "measure/timing.hpp"
#include "platform/fonts.hpp"
#include "platform/headless.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::cli {
namespace {

/// A renderer with no display, showing the stage.
struct Studio {
    Studio(const Stage& stage, const Arguments& arguments) : size(arguments.size.value_or(glm::ivec2(1280, 720))) {
        renderer.update(stage, size);
    }

    glm::ivec2 size;
    HeadlessContext context;
    gl::Device device;
    Renderer renderer{device, Tracing::wait};
};

void print_notes(const Settings& settings, const std::vector<std::string>& notes) {
    for (const std::string& note : notes) fmt::print(stderr, "shadowlab: {}: {}\n", settings.technique().id, note);
}

void print_results(const std::vector<Result>& results) {
    std::vector<Row> rows = {{"technique"}};
    for (const ScoreField& field : score_fields) rows.front().emplace_back(field.key);
    rows.front().insert(rows.front().end(), {"ms", "memory"});
    for (const Result& result : results) {
        Row& row = rows.emplace_back(Row{result.settings.spec()});
        for (const ScoreField& field : score_fields)
            row.push_back(fmt::format("{:.3f}%", 100 * result.scores.*field.value));
        row.insert(row.end(), {fmt::format("{:.1f}", result.ms), format_bytes(result.memory_bytes)});
    }
    print_table(rows, 1);
}

Json to_json(const std::vector<Result>& results) {
    Json all = Json::array();
    for (const Result& result : results) {
        Json json = {{"spec", result.settings.spec()}};
        for (const ScoreField& field : score_fields) json[field.key] = result.scores.*field.value;
        json.update({{"scored_pixels", result.scores.pixels},
                     {"ms", result.ms},
                     {"memory_bytes", result.memory_bytes},
                     {"notes", result.notes}});
        all.push_back(json);
    }
    return all;
}

void write_sheet(Renderer& renderer, const std::vector<Result>& results, const Arguments& arguments) {
    const Settings reference(registry().find("reference"));
    Pane pane(renderer);
    const Image shaded = pane.capture({reference});
    const Image mask = pane.capture({reference, "mask"}, {arguments.light});
    write_png(arguments.output, make_sheet(shaded, mask, results, Font(find_font(FontWeight::regular)),
                                           Font(find_font(FontWeight::bold))));
}

}  // namespace

void render(const Arguments& arguments) {
    const Stage stage = open_stage(arguments);
    if (!arguments.specs.empty() && stage.document.panes.size() > 1)
        throw UsageError("render draws one technique; for several, use compare -o SHEET.png");
    check_output(arguments, stage, ".png");
    PaneSetup setup = stage.document.panes.front();
    if (!arguments.view.empty())
        setup.view = as_usage("--view", [&] { return find_view(setup.settings.technique(), arguments.view).id; });

    Studio studio(stage, arguments);
    Pane pane(studio.renderer);
    const Image image = pane.capture(setup, {arguments.light, arguments.layer});
    const Report report = pane.shadows().report(arguments.light);
    if (arguments.layer >= report.layers)
        throw UsageError(
            fmt::format("--layer: there is no layer {}; the last is {}", arguments.layer, report.layers - 1));
    write_png(arguments.output, image);

    print_notes(setup.settings, pane.shadows().notes());
    if (!arguments.json) return;
    Json figures = Json::array();
    for (const Figure& figure : report.figures)
        figures.push_back({{"name", figure.name}, {"value", figure.value}, {"parameter", figure.parameter}});
    print_json({{"renderer", studio.device.renderer_name()},
                {"spec", setup.settings.spec()},
                {"view", setup.view},
                {"output", arguments.output.string()},
                {"notes", pane.shadows().notes()},
                {"figures", figures}});
}

void compare(const Arguments& arguments) {
    const Stage stage = open_stage(arguments);
    const bool wants_sheet = !arguments.output.empty();
    if (wants_sheet) check_output(arguments, stage, ".png");

    Studio studio(stage, arguments);
    Comparison comparison(studio.renderer, stage, arguments.light);
    std::vector<Result> results;
    for (const PaneSetup& pane : stage.document.panes) {
        results.push_back(comparison.measure(pane.settings, wants_sheet));
        print_notes(pane.settings, results.back().notes);
    }
    if (results.front().scores.pixels == 0)
        fmt::print(stderr, "shadowlab: warning: no surface in view faces the light, so nothing was scored\n");
    if (wants_sheet) write_sheet(studio.renderer, results, arguments);

    if (arguments.json) return print_json({{"renderer", studio.device.renderer_name()}, {"results", to_json(results)}});
    fmt::print("{}x{} on {}\n\n", studio.size.x, studio.size.y, studio.device.renderer_name());
    print_results(results);
}

void bench(const Arguments& arguments) {
    const auto move = static_cast<Move>(as_usage("--move", [&] {
        return find_name(arguments.move, {"light", "camera", "bias", "all"}, "move");
    }));
    const Stage stage = open_stage(arguments);
    Studio studio(stage, arguments);

    Json results = Json::array();
    std::vector<Row> rows = {{"technique", "median ms", "p10", "p90", "triangles"}};
    const auto ms = [](double value) { return fmt::format("{:.2f}", value); };
    for (const PaneSetup& pane : stage.document.panes) {
        const Timing timing =
            shadowlab::bench(studio.renderer, stage, studio.size, pane.settings, move, arguments.frames);
        rows.push_back({pane.settings.spec(), ms(timing.median_ms), ms(timing.p10_ms), ms(timing.p90_ms)});
        Json passes = Json::array();
        for (const gl::PassRecord& pass : timing.passes) {
            passes.push_back({{"name", pass.name}, {"ms", pass.ms}, {"triangles", pass.triangles}});
            rows.push_back(
                {"  " + pass.name, ms(pass.ms), "", "", pass.triangles > 0 ? format_count(pass.triangles) : ""});
        }
        results.push_back({{"spec", pane.settings.spec()},
                           {"median_ms", timing.median_ms},
                           {"p10_ms", timing.p10_ms},
                           {"p90_ms", timing.p90_ms},
                           {"passes", passes}});
    }

    if (arguments.json) return print_json({{"renderer", studio.device.renderer_name()}, {"results", results}});
    fmt::print("{}x{} on {}, moving {}\n\n", studio.size.x, studio.size.y, studio.device.renderer_name(),
               arguments.move);
    print_table(rows, 1);
}

}  // namespace shadowlab::cli
