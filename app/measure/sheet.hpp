#pragma once

#include <vector>

#include "measure/canvas.hpp"
#include "measure/comparison.hpp"

namespace shadowlab {

/// The reference, and then each result's picture above its error view, with its name and scores.
Image make_sheet(const Image& reference, const Image& reference_mask, const std::vector<Result>& results,
                 const Font& regular, const Font& bold);

}  // namespace shadowlab
