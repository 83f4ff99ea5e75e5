// A parameter is declared once. Its panel control, SPEC key, scene-file key, GLSL name and docs all come from that.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/scene/light.hpp"

namespace shadowlab {

class Settings;
struct Scene;

/// A switch, a number or the id of an option. In GLSL a number is the uniform `key`, a switch that is on defines
/// `KEY`, and a choice defines `KEY_OPTION`: so no slider ever recompiles a shader.
using Value = std::variant<bool, double, std::string>;

enum class Scale {
    linear,
    logarithmic,  ///< For values that span decades.
    whole,
    doubling,  ///< Any whole number is valid, and a slider steps through the powers of two.
};

struct Range {
    double min = 0;
    double max = 1;
    Scale scale = Scale::linear;

    bool is_whole() const { return scale == Scale::whole || scale == Scale::doubling; }
};

struct Option {
    std::string id;
    std::string label;
};

/// What decides whether a control has any effect.
struct Situation {
    const Settings& settings;
    std::span<const Light> lights;  ///< Those with shadows.
    const Scene& scene;

    bool has_sun() const;
    bool has_local_light() const;
};

struct Requirement {
    std::function<bool(const Situation&)> holds;
    std::string otherwise;  ///< Why the control does nothing.
};

Requirement when_chosen(const std::string& key, const std::string& option, std::string otherwise);
Requirement when_switched(const std::string& key, bool on, std::string otherwise);

struct Parameter {
    std::string key;
    std::string label;
    std::string help;
    Value initial;                ///< The default, whose type is also the parameter's.
    Range range;                  ///< For a number.
    std::string unit;             ///< For a number.
    std::vector<Option> options;  ///< For a choice.
    std::vector<Requirement> needs;
    bool tuned = false;  ///< It is a bias, of which the tuner may look for the best value.
    std::string group;   ///< The heading it stands under.

    /// Throws, naming what is valid.
    Value parse(std::string_view text) const;

    /// What `parse` accepts, as "0 to 20 texels" or "view, scene".
    std::string valid_values() const;

    /// Why it does nothing in this situation; empty when it has an effect.
    std::string why_idle(const Situation& situation) const;
};

/// The text that `Parameter::parse` turns back into exactly this value.
std::string to_text(const Value& value);

/// Appends `parameters` to `list` under a heading.
void add_group(std::vector<Parameter>& list, const std::string& heading, std::vector<Parameter> parameters);

}  // namespace shadowlab
