// The commands that try many settings of one technique: `tune` and `sweep`.
#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/studio.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "document/scene_file.hpp"
#include "measure/svg.hpp"
#include "measure/sweep.hpp"
#include "measure/tuner.hpp"

namespace shadowlab::cli {
namespace {

/// Reads FROM:TO:STEPS as that many values of a parameter, both ends included.
std::vector<double> parse_series(std::string_view text, const Parameter& parameter, int most_steps,
                                 bool geometric = false) {
    const auto parts = split(text, ':');
    if (parts.size() != 3) throw Error("expected FROM:TO:STEPS, as in 0:2:9, but found '{}'", text);
    const double from = std::get<double>(parameter.parse(parts[0]));
    const double to = std::get<double>(parameter.parse(parts[1]));
    const int steps = parse_whole("STEPS", parts[2], 2, most_steps);
    if (geometric && (from <= 0 || to <= 0)) throw Error("with --log, both ends must be above zero");

    std::vector<double> values = {from};
    for (int i = 1; i < steps; ++i) {
        const double share = static_cast<double>(i) / (steps - 1);
        const double exact = geometric ? from * std::pow(to / from, share) : glm::mix(from, to, share);
        const double value =
            parameter.range.is_whole() ? std::round(exact) : *parse_number(fmt::format("{:.12g}", exact));
        if (value != values.back()) values.push_back(value);
    }
    return values;
}

const Parameter& find_number(const Technique& technique, std::string_view key) {
    const Parameter& parameter = technique.parameter(key);
    if (!std::holds_alternative<double>(parameter.initial))
        throw Error("{} is not a number; compare its choices with compare -t", parameter.key);
    return parameter;
}

}  // namespace

void tune(const Arguments& arguments) {
    const Parameter height{.key = "a height", .initial = 0.0, .range = {1, 90}, .unit = "degrees"};
    const std::vector<double> heights = as_usage("--heights", [&] {
        return arguments.heights.empty() ? std::vector<double>() : parse_series(arguments.heights, height, 12);
    });
    Stage stage = open_stage(arguments);
    const Settings start = only_technique(arguments, stage);
    if (!is_tunable(start.technique())) throw UsageError(fmt::format("{} has no bias to tune", start.technique().id));
    const bool saves = !check_output(arguments, stage, {".toml"}).empty();

    Studio studio(arguments);
    Judge judge(studio.device, stage, studio.size, arguments.light, heights);
    const Progress progress = progress_meter("tuning");
    const Tuning tuning = shadowlab::tune(judge, start, progress);
    progress(1);
    stage.document.panes.front().settings = tuning.tuned;
    if (saves) stage.save(arguments.output);

    if (arguments.json) {
        return print_json({{"renderer", studio.device.renderer_name()},
                           {"spec", tuning.tuned.spec()},
                           {"before", to_json(tuning.before)},
                           {"after", to_json(tuning.after)},
                           {"trials", tuning.trials}});
    }
    print_table({score_heading(""), score_row("before", tuning.before), score_row("after", tuning.after)}, 1);
    fmt::print("\n{}\n", tuning.tuned.spec());
}

void sweep(const Arguments& arguments) {
    const Stage stage = open_stage(arguments);
    const Settings& settings = only_technique(arguments, stage);
    const auto sides = split(arguments.vary, '=');
    if (sides.size() != 2)
        throw UsageError(
            fmt::format("--vary: expected KEY=FROM:TO:STEPS, as in bias=0:2:9, but found '{}'", arguments.vary));
    const Parameter& parameter = *as_usage("--vary", [&] { return &find_number(settings.technique(), sides[0]); });
    const std::vector<double> values =
        as_usage("--vary", [&] { return parse_series(sides[1], parameter, 1000, arguments.geometric); });
    const std::string format = check_output(arguments, stage, {".csv", ".svg"});

    Studio studio(arguments);
    Judge judge(studio.device, stage, studio.size, arguments.light);
    if (!judge.has_effect(parameter, settings))
        fmt::print(stderr, "shadowlab: warning: {} has no effect with these settings\n", parameter.key);
    const Progress progress = progress_meter("sweeping");
    Sweep result = shadowlab::sweep(judge, settings, parameter, values, progress);
    result.is_geometric = arguments.geometric;
    progress(1);
    if (!format.empty())
        write_file(arguments.output, format == ".csv" ? result.csv() : to_svg(result.plot(), settings.spec()));

    Json points = Json::array();
    std::vector<Row> rows = {score_heading(parameter.key)};
    for (const auto& [value, scores] : result.points) {
        points.push_back({{"value", value}});
        points.back().update(to_json(scores));
        rows.push_back(score_row(fmt::format("{:.6g}", value), scores));
    }
    arguments.json ? print_json({{"renderer", studio.device.renderer_name()},
                                 {"spec", settings.spec()},
                                 {"key", parameter.key},
                                 {"results", points}})
                   : print_table(rows, 0);
}

}  // namespace shadowlab::cli
