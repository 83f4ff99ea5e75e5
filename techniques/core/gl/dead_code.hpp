#pragma once

#include <string>

namespace shadowlab::gl {

/// A shader's text with each `/* */` and `#if 0` emptied, so that an include or a slider which has been switched off is
/// not there to be found. Every line keeps its number.
std::string without_dead_code(std::string text);

}  // namespace shadowlab::gl
