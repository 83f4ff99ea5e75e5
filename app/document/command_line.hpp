#pragma once

#include <string>
#include <vector>

#include "document/stage.hpp"

namespace shadowlab {

/// The arguments that open the stage's file and bring it to where it stands now. They are its differences from the
/// file as it was read, so this throws if the file has since changed.
std::vector<std::string> arguments_for(const Stage& stage);

/// The same as one line for a POSIX shell.
std::string command_line_for(const Stage& stage);

}  // namespace shadowlab
