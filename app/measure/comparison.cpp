#include "measure/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "measure/formats.hpp"
#include "measure/timing.hpp"

namespace shadowlab {
namespace {

std::vector<Column> make_columns() {
    using enum Column::Unit;
    std::vector<Column> columns;
    columns.reserve(score_fields.size() + 3);
    for (const ScoreField& field : score_fields) {
        columns.push_back({field.key, field.label, field.help, share,
                           [&field](const Result& result) { return result.scores.*field.value; }});
    }
    columns.push_back({"shimmer", "Shimmer", shimmer_help, share, &Result::shimmer});
    columns.push_back({"ms", "Time", "For a whole frame, drawn from nothing.", ms, &Result::ms});
    columns.push_back({"memory_bytes", "Memory", "What the technique holds on the GPU.", bytes, &Result::memory_bytes});
    return columns;
}

}  // namespace

std::string Result::passes_text() const {
    std::vector<std::string> parts;
    parts.reserve(passes.size());
    for (const gl::PassRecord& pass : passes) parts.push_back(fmt::format("{} {:.1f}", pass.name, pass.ms));
    return join(parts, ", ");
}

std::string Column::text(const Result& result, int decimals) const {
    if (unit == Unit::bytes) return format_bytes(static_cast<size_t>(value(result)));
    return unit == Unit::ms ? fmt::format("{:.1f} ms", value(result)) : format_percent(value(result), decimals);
}

const std::vector<Column>& result_columns() {
    static const std::vector<Column> columns = make_columns();
    return columns;
}

const Column& find_column(std::string_view key) {
    return result_columns()[find_name(key, names_of(result_columns(), &Column::key), "measure")];
}

std::string results_csv(const std::vector<Result>& results) {
    std::vector<std::string> heading = names_of(result_columns(), &Column::key);
    heading.insert(heading.begin(), "spec");
    std::string text = csv_row(heading);
    for (const Result& result : results) {
        std::vector<std::string> row = {result.settings.spec()};
        for (const Column& column : result_columns()) row.push_back(fmt::format("{:.10g}", column.value(result)));
        text += csv_row(row);
    }
    return text;
}

Plot results_plot(const std::vector<Result>& results) {
    Plot plot{.x_label = "time (ms)", .y_label = "error (%)", .logarithmic = {true, true}};
    for (const Result& result : results) {
        const auto is_same_kind = [&](const Result& other) {
            return &other.settings.technique() == &result.settings.technique();
        };
        const bool is_alone = std::ranges::count_if(results, is_same_kind) == 1;
        plot.spots.push_back({is_alone ? result.settings.technique().id : result.settings.spec(),
                              {result.ms, 100 * result.scores.error}});
    }
    return plot;
}

Result Comparison::measure(const Settings& settings, bool with_pictures) {
    Pane pane(renderer_);
    pane.draw({settings});
    Result result{.settings = settings,
                  .scores = scorer_.score(pane.shadows(), light_).value(),
                  .memory_bytes = pane.shadows().memory_bytes(),
                  .notes = pane.shadows().notes()};
    if (with_pictures) {
        result.shaded = pane.capture({settings});
        result.error = pane.capture({settings, "error"}, {light_});
    }

    result.shimmer = scorer_.shimmer(pane.shadows(), settings, light_);

    std::vector<double> times;
    const auto time_a_frame = [&] { times.push_back(time_from_nothing(renderer_, pane, stage_, settings)); };
    result.passes = summarise({renderer_.device().record(time_a_frame)});
    while (!are_enough(times)) time_a_frame();
    result.ms = quantile(times, 0.5);
    if (pane.shadows().uses_truth(light_)) result.passes.push_back({"rays", renderer_.truth(light_).result().ms});
    return result;
}

}  // namespace shadowlab
