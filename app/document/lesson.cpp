#include "document/lesson.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace shadowlab {

Control Control::parse(const std::string& text, const std::vector<PaneSetup>& panes) {
    Control control{lower_case(text)};
    if (control.text.starts_with("light.")) {
        const std::vector<std::string> keys = {"size", "height", "bearing"};
        control.key = keys[find_name(control.text.substr(6), keys, "light control")];
        return control;
    }
    std::string_view key = control.text;
    const std::optional<size_t> only = take_pane(key, panes.size());
    std::vector<std::string> keys;
    for (size_t pane = only.value_or(0); pane < (only ? *only + 1 : panes.size()); ++pane) {
        for (const Parameter& parameter : panes[pane].settings.technique().parameters) {
            if (std::ranges::count(keys, parameter.key) == 0) keys.push_back(parameter.key);
        }
        if (panes[pane].settings.has(key)) control.panes.push_back(pane);
    }
    control.key = keys[find_name(key, keys, "control")];
    return control;
}

const std::vector<std::string>& aid_names() {
    static const std::vector<std::string> names = {"side_by_side", "outside", "from_light", "histogram", "play"};
    return names;
}

bool Step::has(Aid aid) const {
    return std::ranges::count(aids, aid) > 0;
}

bool Step::claims_of(std::string_view measure) const {
    return std::ranges::any_of(
        claims, [&](const Claim& claim) { return claim.less.measure == measure || claim.more.measure == measure; });
}

/// Techniques are told apart by id, because a user's own is a new one each time that it is edited.
bool Step::keeps_technique(size_t pane, const Document& now) const {
    return pane < now.panes.size() &&
           now.panes[pane].settings.technique().id == document.panes[pane].settings.technique().id;
}

bool Step::applies(const Control& control, size_t pane, const Document& now) const {
    return keeps_technique(pane, now) && now.panes[pane].settings.has(control.key);
}

Document Step::without_play(Document now, const Document& before) const {
    for (const Control& control : controls) {
        for (const size_t pane : control.panes) {
            if (!applies(control, pane, now) || !applies(control, pane, before)) continue;
            now.panes[pane].settings.try_to_set(control.key, before.panes[pane].settings.value(control.key));
        }
        if (!control.panes.empty() || light >= std::min(now.lights.size(), before.lights.size())) continue;
        if (control.key == "size") now.lights[light].size = before.lights[light].size;
        if (control.key != "size") now.lights[light].direction = before.lights[light].direction;
    }
    return now;
}

std::string Step::label_of(size_t pane, const Document& now) const {
    if (pane >= labels.size() || !keeps_technique(pane, now)) return "";
    const Settings& settings = now.panes[pane].settings;
    return settings == document.panes[pane].settings.carried_to(settings.technique()) ? labels[pane] : "";
}

}  // namespace shadowlab
