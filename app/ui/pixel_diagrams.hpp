#pragma once

#include "measure/explain.hpp"

namespace shadowlab::ui {

/// Fills the rest of the window with a pixel's taps over the map, and the textbook's diagram of acne from real data.
void draw_diagrams(const MapPatch& patch, const CrossSection& section);

}  // namespace shadowlab::ui
