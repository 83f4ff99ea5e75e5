#pragma once

#include <optional>

#include "measure/plot.hpp"

namespace shadowlab::ui {

/// Returns the spot that was clicked, if any.
std::optional<size_t> plot_widget(const Plot& plot, glm::vec2 size);

}  // namespace shadowlab::ui
