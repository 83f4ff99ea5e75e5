#pragma once

#include <vector>

#include "measure/judge.hpp"
#include "measure/plot.hpp"

namespace shadowlab {

/// The scores at each of one parameter's values.
struct Sweep {
    const Parameter* parameter = nullptr;
    std::vector<std::pair<double, Scores>> points;
    bool is_geometric = false;

    /// Acne and leak against the value, with the whole error.
    Plot plot() const;
    std::string csv() const;
};

Sweep sweep(Judge& judge, Settings settings, const Parameter& parameter, const std::vector<double>& values,
            const Progress& progress);

}  // namespace shadowlab
