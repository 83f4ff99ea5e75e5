#include "measure/sweep.hpp"

#include <fmt/format.h>

#include "frame/pane.hpp"
#include "measure/formats.hpp"

namespace shadowlab {

Sweep sweep(Judge& judge, Settings settings, const Parameter& parameter, const std::vector<double>& values,
            const Progress& progress) {
    Sweep result{&parameter};
    for (const double value : values) {
        progress(static_cast<double>(result.points.size()) / static_cast<double>(values.size()));
        settings.set(parameter.key, to_text(value));
        result.points.emplace_back(value, judge.score(settings));
    }
    return result;
}

Plot Sweep::plot() const {
    Plot plot{
        .x_label = parameter->unit.empty() ? parameter->key : fmt::format("{} ({})", parameter->key, parameter->unit),
        .y_label = "% of scored pixels",
        .logarithmic = {is_geometric, false},
        .curves = {{"error", glm::vec3(0.7F)}, {"acne", false_shadow_color}, {"leak", missing_shadow_color}}};
    for (const auto& [value, scores] : points) {
        plot.curves[0].points.emplace_back(value, 100 * scores.error);
        plot.curves[1].points.emplace_back(value, 100 * scores.acne);
        plot.curves[2].points.emplace_back(value, 100 * scores.leak);
    }
    return plot;
}

std::string Sweep::csv() const {
    std::vector<std::string> heading = {parameter->key};
    for (const ScoreField& field : score_fields) heading.emplace_back(field.key);
    std::string text = csv_row(heading);
    for (const auto& [value, scores] : points) {
        std::vector<std::string> row = {to_text(value)};
        for (const ScoreField& field : score_fields) row.push_back(fmt::format("{:.6g}", scores.*field.value));
        text += csv_row(row);
    }
    return text;
}

}  // namespace shadowlab
