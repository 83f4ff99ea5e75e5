#pragma once

#include <optional>

#include "document/stage.hpp"

namespace shadowlab::ui {

/// Opens the window, and returns when the user closes it.
void explore(Stage stage, std::optional<glm::ivec2> size);

}  // namespace shadowlab::ui
