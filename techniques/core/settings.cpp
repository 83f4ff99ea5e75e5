#include "core/settings.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/technique.hpp"
#include "core/text.hpp"

namespace shadowlab {

Settings::Settings(const Technique& technique) : technique_(&technique) {
    for (const Parameter& parameter : technique.parameters) values_.push_back(parameter.initial);
}

bool Settings::has(std::string_view key) const {
    return std::ranges::count(technique_->parameters, key, &Parameter::key) > 0;
}

const Value& Settings::value(std::string_view key) const {
    return values_[technique_->index_of(key)];
}

void Settings::set(std::string_view key, std::string_view text) {
    const size_t index = technique_->index_of(key);
    values_[index] = technique_->parameters[index].parse(text);
}

bool Settings::try_to_set(std::string_view key, const Value& wanted) {
    try {
        set(key, to_text(wanted));
        return true;
    } catch (const Error&) {
        return false;
    }
}

Settings Settings::carried_to(const Technique& other) const {
    std::map<std::string, Value> changes = set_aside_;
    for (const Parameter& parameter : technique_->parameters) {
        if (value(parameter.key) != parameter.initial) changes[parameter.key] = value(parameter.key);
    }
    Settings carried(other);
    for (const auto& [key, changed] : changes) {
        if (!carried.try_to_set(key, changed) && !carried.has(key)) carried.set_aside_[key] = changed;
    }
    return carried;
}

std::string Settings::spec() const {
    std::vector<std::string> changes;
    for (const Parameter& parameter : technique_->parameters) {
        const Value& now = value(parameter.key);
        if (now != parameter.initial) changes.push_back(parameter.key + "=" + to_text(now));
    }
    return changes.empty() ? technique_->id : technique_->id + ":" + join(changes, ",");
}

void Settings::pass_to(gl::Shader& shader) const {
    for (const Parameter& parameter : technique_->parameters) {
        const std::string& key = parameter.key;
        if (std::holds_alternative<double>(parameter.initial)) {
            shader.set(key, number(key));
        } else if (!parameter.options.empty()) {
            shader.define(upper_case(key + "_" + choice(key)));
        } else {
            shader.define_if(is_on(key), upper_case(key));
        }
    }
}

}  // namespace shadowlab
