#pragma once

#include <string>

#include "measure/plot.hpp"

namespace shadowlab {

std::string to_svg(const Plot& plot, const std::string& title);

}  // namespace shadowlab
