#include "ui/slider.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace shadowlab::ui {
namespace {

/// Between a value and its place on the slider, from 0 to 1.
class Track {
public:
    explicit Track(const Parameter& parameter) : range_(parameter.range), least_(range_.min) {
        // A logarithmic slider from zero starts well under its default, and its very end is zero itself.
        const double initial = std::get<double>(parameter.initial);
        if (is_geometric() && least_ == 0)
            least_ = initial > 0 ? std::min(initial / 30, range_.max / 100) : range_.max / 2000;
    }

    float place(double value) const {
        if (!is_geometric()) return static_cast<float>((value - least_) / (range_.max - least_));
        return static_cast<float>(std::log(std::max(value, least_) / least_) / std::log(range_.max / least_));
    }

    double value(double place) const {
        if (place <= 0.01) return range_.min;
        const double exact =
            is_geometric() ? least_ * std::pow(range_.max / least_, place) : glm::mix(least_, range_.max, place);
        if (range_.scale == Scale::doubling) return std::exp2(std::round(std::log2(exact)));
        if (range_.scale == Scale::whole) return std::round(exact);
        const double step = is_geometric() ? 0 : std::pow(10, std::floor(std::log10((range_.max - least_) / 100)));
        const double stepped = step > 0 ? std::round(exact / step) * step : exact;
        return std::clamp(*parse_number(fmt::format("{:.3g}", stepped)), range_.min, range_.max);
    }

private:
    bool is_geometric() const { return range_.scale == Scale::logarithmic || range_.scale == Scale::doubling; }

    Range range_;
    double least_;
};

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
    float place = std::clamp(track.place(value), 0.0F, 1.0F);
    const bool moved =
        ImGui::SliderFloat("##slider", &place, 0, 1, "", ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    if (ImGui::IsItemActivated() && ImGui::GetIO().KeyCtrl) mode = starting_to_type;
    if (moved && mode == sliding) value = track.value(place);

    const glm::vec2 low = to_glm(ImGui::GetItemRectMin());
    const glm::vec2 high = to_glm(ImGui::GetItemRectMax());
    const float filled = glm::mix(low.x + em(0.3F), high.x, std::clamp(track.place(value), 0.0F, 1.0F));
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
