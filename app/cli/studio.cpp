#include "cli/studio.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "platform/terminal.hpp"

namespace shadowlab::cli {

void Studio::print_heading() const {
    fmt::print("{}x{} on {}\n\n", size.x, size.y, device.renderer_name());
}

Progress progress_meter(std::string doing) {
    return [doing = std::move(doing)](double done) {
        if (errors_go_to_terminal())
            fmt::print(stderr, "\033[K{}\r", done < 1 ? fmt::format("{} {:.0f}%", doing, 100 * done) : "");
    };
}

void print_notes(const Settings& settings, const std::vector<std::string>& notes) {
    for (const std::string& note : notes) fmt::print(stderr, "shadowlab: {}: {}\n", settings.technique().id, note);
}

Json to_json(const Scores& scores) {
    Json json;
    for (const ScoreField& field : score_fields) json[field.key] = scores.*field.value;
    json["scored_pixels"] = scores.pixels;
    return json;
}

Json to_json(const std::vector<gl::PassRecord>& passes) {
    Json json = Json::array();
    for (const gl::PassRecord& pass : passes)
        json.push_back({{"name", pass.name}, {"ms", pass.ms}, {"triangles", pass.triangles}});
    return json;
}

Row score_heading(std::string first) {
    Row row = {std::move(first)};
    for (const ScoreField& field : score_fields) row.emplace_back(field.key);
    return row;
}

Row score_row(std::string first, const Scores& scores) {
    Row row = {std::move(first)};
    for (const ScoreField& field : score_fields) row.push_back(format_percent(scores.*field.value, 3));
    return row;
}

}  // namespace shadowlab::cli
