#include "core/parameter.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"

namespace shadowlab {

bool Situation::has_sun() const {
    return std::ranges::any_of(lights, &Light::is_sun);
}

bool Situation::has_local_light() const {
    return !std::ranges::all_of(lights, &Light::is_sun);
}

Requirement when_chosen(const std::string& key, const std::string& option, std::string otherwise) {
    return {[=](const Situation& now) { return now.settings.choice(key) == option; }, std::move(otherwise)};
}

Requirement when_switched(const std::string& key, bool on, std::string otherwise) {
    return {[=](const Situation& now) { return now.settings.is_on(key) == on; }, std::move(otherwise)};
}

Value Parameter::parse(std::string_view text) const {
    if (std::holds_alternative<bool>(initial)) return find_name(text, {"false", "true"}, key + " value") == 1;
    if (!options.empty()) return options[find_name(text, names_of(options, &Option::id), key + " value")].id;

    const auto number = parse_number(text);
    if (!number) throw Error("{} needs a number ({}), not '{}'", key, valid_values(), text);
    const double nearest = std::clamp(range.is_whole() ? std::round(*number) : *number, range.min, range.max);
    if (nearest != *number) {
        throw Error("{} cannot be {}; the nearest valid value is {} (valid: {})", key, text, nearest, valid_values());
    }
    return nearest;
}

std::string Parameter::valid_values() const {
    if (std::holds_alternative<bool>(initial)) return "true, false";
    if (!options.empty()) return join(names_of(options, &Option::id), ", ");
    return fmt::format("{} to {}{}{}", range.min, range.max, unit.empty() ? "" : " ", unit);
}

std::string Parameter::why_idle(const Situation& situation) const {
    for (const Requirement& need : needs) {
        if (!need.holds(situation)) return need.otherwise;
    }
    return {};
}

std::string to_text(const Value& value) {
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

void add_group(std::vector<Parameter>& list, const std::string& heading, std::vector<Parameter> parameters) {
    for (Parameter& parameter : parameters) {
        parameter.group = heading;
        list.push_back(std::move(parameter));
    }
}

}  // namespace shadowlab
