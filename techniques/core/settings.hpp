#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/parameter.hpp"

namespace shadowlab {

struct Technique;
namespace gl {
class Shader;
}

/// A technique, with a valid value for each of its parameters.
class Settings {
public:
    explicit Settings(const Technique& technique);

    const Technique& technique() const { return *technique_; }

    bool has(std::string_view key) const;
    const Value& value(std::string_view key) const;
    float number(std::string_view key) const { return static_cast<float>(std::get<double>(value(key))); }
    int whole(std::string_view key) const { return static_cast<int>(std::get<double>(value(key))); }
    bool is_on(std::string_view key) const { return std::get<bool>(value(key)); }
    const std::string& choice(std::string_view key) const { return std::get<std::string>(value(key)); }

    /// Throws at an unknown key or an invalid value, naming the nearest valid one.
    void set(std::string_view key, std::string_view text);

    /// Returns false, and changes nothing, where that would throw.
    bool try_to_set(std::string_view key, const Value& wanted);

    /// Another technique, with those of these changes that it accepts. Those that it has no key for are set aside, and
    /// come back if they are carried on to one that has: so a typo in a user's shader loses nothing.
    Settings carried_to(const Technique& other) const;

    /// The shortest SPEC for these settings, as in `pcf:kernel=5`.
    std::string spec() const;

    /// Gives the shader every parameter, as a uniform or a define.
    void pass_to(gl::Shader& shader) const;

    bool operator==(const Settings& other) const { return technique_ == other.technique_ && values_ == other.values_; }

private:
    const Technique* technique_;
    std::vector<Value> values_;  ///< In the order of the technique's parameters.
    std::map<std::string, Value> set_aside_;
};

}  // namespace shadowlab
