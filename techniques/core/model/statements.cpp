#include "core/model/statements.hpp"

#include <algorithm>
#include <span>

#include "core/text.hpp"

namespace shadowlab {
namespace {

/// A # inside a word is part of a name, and so is the one in 3ds Max's "Material #25".
std::string_view without_comment(std::string_view line) {
    for (size_t at = line.find('#'); at != std::string_view::npos; at = line.find('#', at + 1)) {
        const bool has_name = line.starts_with("usemtl") || line.starts_with("newmtl") || line.starts_with("map_");
        const bool starts_word = at == 0 || line[at - 1] == ' ' || line[at - 1] == '\t';
        const bool stands_alone = at + 1 == line.size() || line[at + 1] == ' ';
        const bool in_numbers = line.starts_with('v') || line.starts_with('f');
        if (in_numbers || (starts_word && (stands_alone || !has_name))) return trim(line.substr(0, at));
    }
    return line;
}

/// Old Macs end lines with a lone CR. The one in CRLF is trimmed off like any blank.
std::string with_line_feeds(std::string text) {
    for (size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        if (text[at + 1] != '\n') text[at] = '\n';
    }
    return text;
}

std::optional<fs::path> find_entry(const fs::path& folder, std::string_view name) {
    std::error_code ignored;
    if (fs::exists(folder / name, ignored)) return folder / name;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        if (lower_case(entry.path().filename().string()) == lower_case(name)) return entry.path();
    }
    return std::nullopt;
}

std::optional<fs::path> follow(const fs::path& folder, std::span<const std::string_view> steps) {
    std::optional<fs::path> path = folder;
    for (const std::string_view step : steps) {
        if (path && !step.empty()) path = find_entry(*path, step);
    }
    std::error_code ignored;
    return path && fs::is_regular_file(*path, ignored) ? path : std::nullopt;
}

}  // namespace

Statements::Statements(const fs::path& path)
    : path_(path), text_(std::make_shared<const std::string>(with_line_feeds(read_text(path)))), end_(text_->size()) {}

std::string_view Statements::take_line() {
    line_start_ = position_;
    const std::string_view rest = std::string_view(*text_).substr(std::min(position_, text_->size()));
    const std::string_view line = rest.substr(0, rest.find('\n'));
    position_ += line.size() + 1;
    return without_comment(trim(line));
}

bool Statements::next() {
    do {
        if (position_ >= end_) return false;
        place_ = position_;
        statement_ = take_line();
        while (statement_.ends_with('\\')) {
            statement_.back() = ' ';
            statement_ += take_line();
        }
        statement_.resize(statement_.find_last_not_of(" \t") + 1);  // A continuation may have had nothing to add.
        std::string_view rest = statement_;
        keyword_ = lower_case(take_word(rest));
        arguments_start_ = statement_.size() - rest.size();
    } while (keyword_.empty());
    return true;
}

void Statements::go_to(size_t place) {
    position_ = place;
    next();
}

std::vector<Statements> Statements::in_runs_of(size_t bytes) const {
    std::vector<Statements> runs;
    for (Statements ahead = *this; ahead.position_ < end_;) {
        runs.push_back(ahead);
        ahead.position_ += bytes;
        ahead.take_line();  // That is part of one.
        while (ahead.take_line().ends_with('\\')) continue;
        runs.back().end_ = std::min(ahead.position_, end_);
    }
    return runs;
}

Error Statements::error(std::string_view problem) const {
    const auto line_number = 1 + std::ranges::count(std::string_view(*text_).substr(0, line_start_), '\n');
    return Error("{}:{}: {} in '{:.80}'", path_.string(), line_number, problem, statement_);
}

std::optional<fs::path> find_in_any_case(const fs::path& path) {
    const fs::path relative = path.relative_path();
    std::vector<std::string> steps;
    for (const fs::path& step : relative) steps.push_back(step.string());
    return follow(path.root_path(), std::vector<std::string_view>(steps.begin(), steps.end()));
}

std::optional<fs::path> find_named_file(const fs::path& folder, std::string_view name) {
    std::string tidy(name);
    std::erase(tidy, '"');
    std::ranges::replace(tidy, '\\', '/');
    const auto steps = split(tidy, '/');

    std::optional<fs::path> found = tidy.starts_with('/') ? follow("/", steps) : std::nullopt;
    for (size_t skipped = 0; skipped < steps.size() && !found; ++skipped) {
        found = follow(folder.empty() ? "." : folder, std::span(steps).subspan(skipped));
    }
    return found;
}

}  // namespace shadowlab
