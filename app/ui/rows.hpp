// The rows of a panel: each a label, and a control beside it.
#pragma once

#include <glm/glm.hpp>
#include <string>
#include <string_view>

#include "core/parameter.hpp"

namespace shadowlab::ui {

/// Starts a row with a label, and leaves the rest of it for one control.
void row_label(std::string_view label);

/// One row for a parameter: its label, a control that suits it, help, and a reset button once it has been changed.
/// With `why_idle` it is disabled, and says why.
bool parameter_row(const Parameter& parameter, Value& value, const std::string& why_idle = {});

// The same for what is not a technique's.
bool number_row(const Parameter& parameter, double& value);
bool switch_row(const Parameter& parameter, bool& on);
bool vector_row(const char* label, const char* explanation, glm::dvec3& value, double speed);

/// Takes a linear colour.
bool color_row(const char* label, glm::dvec3& color);

/// A small picture of a curve, to stand at the end of the last row.
bool plot_button(bool on);

}  // namespace shadowlab::ui
