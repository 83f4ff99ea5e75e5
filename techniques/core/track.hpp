#pragma once

#include "core/parameter.hpp"

namespace shadowlab {

/// A number's range laid out from 0 to 1 on the parameter's own scale. Sliders, plots and the tuner all move along it.
class Track {
public:
    explicit Track(const Parameter& parameter);

    double place(double value) const;

    /// Rounded to a few digits, so that it reads well in a SPEC.
    double value(double place) const;

    bool is_geometric() const { return range_.scale == Scale::logarithmic || range_.scale == Scale::doubling; }

private:
    Range range_;
    double least_;
};

}  // namespace shadowlab
