// What the commands that draw have in common.
#pragma once

#include "cli/arguments.hpp"
#include "cli/printing.hpp"
#include "measure/judge.hpp"
#include "platform/headless.hpp"

namespace shadowlab::cli {

/// A renderer with no display.
struct Studio {
    explicit Studio(const Arguments& arguments) : size(arguments.picture_size()) {}

    /// The first line of a table: where its figures come from.
    void print_heading() const;

    glm::ivec2 size;
    HeadlessContext context;
    gl::Device device;
    Renderer renderer{device, Tracing::wait};
};

/// Shows a percentage on standard error, if that is a terminal.
Progress progress_meter(std::string doing);

void print_notes(const Settings& settings, const std::vector<std::string>& notes);
Json to_json(const Scores& scores);
Json to_json(const std::vector<gl::PassRecord>& passes);

/// A row of the scores' keys, or of their values, after a first cell.
Row score_heading(std::string first);
Row score_row(std::string first, const Scores& scores);

}  // namespace shadowlab::cli
