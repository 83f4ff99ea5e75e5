#include "core/track.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace shadowlab {

Track::Track(const Parameter& parameter) : range_(parameter.range), least_(range_.min) {
    // A logarithmic track from zero starts well under its default, and its very end is zero itself.
    if (!is_geometric() || least_ > 0) return;
    const double initial = std::get<double>(parameter.initial);
    least_ = initial > 0 ? std::min(initial / 30, range_.max / 100) : range_.max / 2000;
}

double Track::place(double value) const {
    const double share = is_geometric() ? std::log(std::max(value, least_) / least_) / std::log(range_.max / least_)
                                        : (value - least_) / (range_.max - least_);
    return std::clamp(share, 0.0, 1.0);
}

double Track::value(double place) const {
    if (place <= 0.01) return range_.min;
    if (place >= 1) return range_.max;
    const double exact =
        is_geometric() ? least_ * std::pow(range_.max / least_, place) : glm::mix(least_, range_.max, place);
    if (range_.scale == Scale::doubling) return std::exp2(std::round(std::log2(exact)));
    if (range_.scale == Scale::whole) return std::round(exact);
    const double step = std::pow(10, std::floor(std::log10((range_.max - least_) / 100)));
    const double stepped = is_geometric() ? exact : std::round(exact / step) * step;
    return std::clamp(*parse_number(fmt::format("{:.3g}", stepped)), range_.min, range_.max);
}

}  // namespace shadowlab
