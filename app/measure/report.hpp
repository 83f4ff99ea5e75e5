#pragma once

#include <string>
#include <vector>

#include "measure/comparison.hpp"

namespace shadowlab {

/// One HTML page that needs no other file: the table, the plot, each picture wiped against the reference, and the
/// scene file that would draw them again.
std::string make_report(const Stage& stage, const std::string& renderer, const Image& reference,
                        const std::vector<Result>& results, const std::string& scene_text);

}  // namespace shadowlab
