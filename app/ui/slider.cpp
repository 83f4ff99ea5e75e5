#include "ui/slider.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "core/track.hpp"
#include "ui/widgets.hpp"

namespace shadowlab::ui {
namespace {

/// Returns true once it is done with, by Enter or by a click elsewhere.
bool type_value(const Parameter& parameter, double& value, bool starting) {
    std::string digits = to_text(value);
    if (starting) ImGui::SetKeyboardFocusHere();
    const bool entered =
        text_field("##typed", digits, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    const Range& range = parameter.range;
    const auto number = parse_number(trim(digits));
    if (entered && number) value = std::clamp(range.is_whole() ? std::round(*number) : *number, range.min, range.max);
    return entered || ImGui::IsItemDeactivated();
}

}  // namespace

bool slider(const Parameter& parameter, double& value) {
    const double before = value;
    enum Mode { sliding, starting_to_type, typing };
    int& mode = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("mode"), sliding);
    if (mode != sliding && (mode == typing || !ImGui::IsMouseDown(ImGuiMouseButton_Left))) {
        mode = type_value(parameter, value, mode == starting_to_type) ? sliding : typing;
        return value != before;
    }

    const Track track(parameter);
    float place = static_cast<float>(track.place(value));
    const bool moved =
        ImGui::SliderFloat("##slider", &place, 0, 1, "", ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    if (ImGui::IsItemActivated() && ImGui::GetIO().KeyCtrl) mode = starting_to_type;
    if (moved && mode == sliding) value = track.value(place);

    const glm::vec2 low = to_glm(ImGui::GetItemRectMin());
    const glm::vec2 high = to_glm(ImGui::GetItemRectMax());
    const float filled = glm::mix(low.x + em(0.3F), high.x, static_cast<float>(track.place(value)));
    ImDrawList& shapes = *ImGui::GetWindowDrawList();
    shapes.AddRectFilled(to_im(low), {filled, high.y}, ImGui::GetColorU32(palette::accent_fill),
                         ImGui::GetStyle().FrameRounding);
    const std::string label =
        fmt::format("{:.{}g}{}{}", value, value >= 1000 ? 6 : 3, parameter.unit.empty() ? "" : " ", parameter.unit);
    shapes.AddText(to_im(glm::round((low + high - to_glm(ImGui::CalcTextSize(label.c_str()))) / 2.0F)),
                   ImGui::GetColorU32(ImGuiCol_Text), label.c_str());
    return value != before;
}

}  // namespace shadowlab::ui
