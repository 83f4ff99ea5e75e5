// A lesson is a scene file with steps. Each step is a whole document, with words to go with it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "document/claim.hpp"
#include "document/document.hpp"

namespace shadowlab {

/// A control that a step keeps at hand: `bias` for every pane that has it, `pane.1.bias`, or `light.size`.
struct Control {
    std::string text;
    std::string key;
    std::vector<size_t> panes;  ///< None for a light's.

    /// Throws, naming the nearest valid key.
    static Control parse(const std::string& text, const std::vector<PaneSetup>& panes);

    bool operator==(const Control&) const = default;
};

/// What a step can switch on besides its document.
enum class Aid { side_by_side, outside, from_light, histogram, play };

/// In the order of the enum.
const std::vector<std::string>& aid_names();

struct Step {
    std::string title;
    std::string text;
    Document document;
    std::vector<std::string> labels;  ///< Of the panes.
    std::vector<Control> controls;
    std::vector<Claim> claims;
    std::vector<Aid> aids;
    std::optional<glm::dvec3> inspected;  ///< The point of the scene whose pixel is explained.
    size_t light = 0;                     ///< The one that is shown and scored.

    bool has(Aid aid) const;
    bool claims_of(std::string_view measure) const;

    /// Whether one of its panes still has the technique that it gave it,
    bool keeps_technique(size_t pane, const Document& now) const;

    /// and that technique still has one of its controls.
    bool applies(const Control& control, size_t pane, const Document& now) const;

    /// `now`, with this step's controls back where `before` had them.
    Document without_play(Document now, const Document& before) const;

    /// A pane's label, for as long as the pane is as the step set it; else nothing.
    std::string label_of(size_t pane, const Document& now) const;

    bool operator==(const Step&) const = default;
};

struct Lesson {
    std::string title;
    size_t opens_at = 1;  ///< Steps count from 1, and 0 is the scene as the file lists it.
    std::vector<Step> steps;

    bool operator==(const Lesson&) const = default;
};

}  // namespace shadowlab
