// From arguments to the things that they name.
#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "document/stage.hpp"

namespace shadowlab::cli {

/// The scene, with `--set` applied, and with the techniques of `-t` as its panes.
Stage open_stage(const Arguments& arguments);

/// Refuses a name without this extension, a missing folder, or one of the scene's own files; before any work is done.
void check_output(const Arguments& arguments, const Stage& stage, std::string_view extension);

}  // namespace shadowlab::cli
