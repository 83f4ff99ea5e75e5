#pragma once

#include <algorithm>
#include <random>

#include "core/text.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::test {

/// Any valid value. The ends of a range come up often, since that is where things break.
inline Value random_value(const Parameter& parameter, std::mt19937& random) {
    if (std::holds_alternative<bool>(parameter.initial)) return random() % 2 == 0;
    if (!parameter.options.empty()) return parameter.options[random() % parameter.options.size()].id;
    const double share = std::clamp(std::uniform_real_distribution(-0.2, 1.2)(random), 0.0, 1.0);
    const double number =
        std::min(glm::mix(parameter.range.min, parameter.range.max, share * share), parameter.range.max);
    return parameter.range.is_whole() ? std::round(number) : number;
}

/// Any technique, with about a third of its parameters changed.
inline Settings random_settings(std::mt19937& random) {
    Settings settings(registry().all()[random() % registry().all().size()]);
    for (const Parameter& parameter : settings.technique().parameters) {
        if (random() % 3 == 0) settings.set(parameter.key, to_text(random_value(parameter, random)));
    }
    return settings;
}

}  // namespace shadowlab::test
