// The commands that draw one picture: `render` and `inspect`.
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/studio.hpp"
#include "core/text.hpp"
#include "frame/snapshot.hpp"
#include "measure/explain.hpp"
#include "measure/slide.hpp"
#include "platform/fonts.hpp"

namespace shadowlab::cli {
namespace {

Json figures_json(const std::vector<Figure>& figures) {
    Json json = Json::array();
    for (const Figure& figure : figures) json.push_back({{"name", figure.name}, {"value", figure.value}});
    return json;
}

/// Takes X,Y from the top left, as an image viewer shows them.
glm::ivec2 parse_pixel(const std::string& text, glm::ivec2 size) {
    const auto parts = split(text, ',');
    if (parts.size() != 2) throw Error("expected X,Y, as in 640,360, but found '{}'", text);
    return {parse_whole("x", parts[0], 0, size.x - 1), size.y - 1 - parse_whole("y", parts[1], 0, size.y - 1)};
}

void render_step(const Arguments& arguments, const Stage& stage) {
    as_usage("--supersample",
             [&] { Snapshot{.size = arguments.picture_size(), .supersampling = arguments.supersampling}.check(); });
    Studio studio(arguments);
    write_png(arguments.output, make_slide(studio.renderer, stage, studio.size, arguments.supersampling,
                                           Font(find_font(FontWeight::bold))));
    if (!arguments.json) return;
    print_json({{"renderer", studio.device.renderer_name()},
                {"output", arguments.output.string()},
                {"title", stage.step()->title},
                {"text", stage.step()->text}});
}

}  // namespace

void render(const Arguments& arguments) {
    Stage stage = open_stage(arguments);
    check_output(arguments, stage, {".png"});
    const bool picks_a_pane =
        !arguments.specs.empty() || !arguments.view.empty() || arguments.light > 0 || arguments.layer >= 0;
    if (stage.step() && !picks_a_pane) return render_step(arguments, stage);

    PaneSetup& setup = stage.document.panes.front();
    if (!arguments.view.empty())
        setup.view = as_usage("--view", [&] { return find_view(setup.settings.technique(), arguments.view).id; });
    if (setup.view != "difference") only_technique(arguments, stage);
    if (setup.view == "difference" && stage.document.panes.size() < 2)
        throw UsageError("--view difference needs two techniques");
    Snapshot snapshot{.look = {arguments.light, arguments.layer},
                      .size = arguments.picture_size(),
                      .supersampling = arguments.supersampling};
    as_usage("--supersample", [&] { snapshot.check(); });

    Studio studio(arguments);
    const Image image = snapshot.take(studio.renderer, stage);
    const Report& report = snapshot.report;
    if (arguments.layer >= report.layers)
        throw UsageError(
            fmt::format("--layer: there is no layer {}; the last is {}", arguments.layer, report.layers - 1));
    write_png(arguments.output, image);

    print_notes(setup.settings, report.notes);
    if (!arguments.json) return;
    print_json({{"renderer", studio.device.renderer_name()},
                {"spec", setup.settings.spec()},
                {"view", setup.view},
                {"output", arguments.output.string()},
                {"notes", report.notes},
                {"figures", figures_json(report.figures)}});
}

void inspect(const Arguments& arguments) {
    const glm::ivec2 pixel =
        as_usage("--pixel", [&] { return parse_pixel(arguments.pixel, arguments.picture_size()); });
    const Stage stage = open_stage(arguments);
    const Settings& settings = only_technique(arguments, stage);
    Studio studio(arguments);
    studio.renderer.update(stage, studio.size);
    Shadows shadows(studio.renderer);
    shadows.update(settings, "mask");
    const Explanation explanation = explain(studio.renderer, shadows, arguments.light, pixel);

    if (arguments.json) {
        return print_json({{"spec", settings.spec()},
                           {"result", explanation.result},
                           {"truth", *explanation.truth},
                           {"blocker", explanation.blocker},
                           {"lines", figures_json(explanation.lines)}});
    }
    std::vector<Row> rows;
    rows.reserve(explanation.lines.size());
    for (const Figure& line : explanation.lines) rows.push_back({line.name, line.value});
    rows.insert(rows.end(), {{"Result", fmt::format("{:.3f}", explanation.result)},
                             {"Truth", fmt::format("{:.3f}", *explanation.truth)},
                             {"The ray meets", explanation.blocker}});
    print_table(rows, 2);
}

}  // namespace shadowlab::cli
