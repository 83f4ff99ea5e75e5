// The parameters that every shadow map has.
#pragma once

#include <vector>

#include "shadow_map/filter.hpp"

namespace shadowlab::maps {

std::vector<Parameter> map_controls();
std::vector<Parameter> cascade_controls();
std::vector<Parameter> bias_controls(const Filter& filter);
std::vector<Parameter> caster_controls();

}  // namespace shadowlab::maps
