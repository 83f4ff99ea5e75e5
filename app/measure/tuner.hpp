#pragma once

#include "measure/judge.hpp"

namespace shadowlab {

struct Tuning {
    Settings start;
    Settings tuned;
    Scores before;
    Scores after;  ///< Its error is never above that of `before`.
    size_t trials = 0;
};

bool is_tunable(const Technique& technique);

/// Searches the parameters that the technique marks as `tuned` for the least error.
Tuning tune(Judge& judge, const Settings& start, const Progress& progress);

}  // namespace shadowlab
