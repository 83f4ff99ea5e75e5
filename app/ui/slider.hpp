#pragma once

#include "core/parameter.hpp"

namespace shadowlab::ui {

/// A slider on the parameter's own scale, showing its unit. Ctrl and a click types an exact value.
bool slider(const Parameter& parameter, double& value);

}  // namespace shadowlab::ui
