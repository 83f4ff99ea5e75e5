#include "ui/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/gtc/color_space.hpp>

#include "ui/imgui_versions.hpp"
#include "ui/slider.hpp"
#include "ui/widgets.hpp"

namespace shadowlab::ui {
namespace {

/// An arrow that turns back on itself. It is drawn, because not every font has one.
bool reset_button() {
    const float side = ImGui::GetFrameHeight();
    const glm::vec2 centre = to_glm(ImGui::GetCursorScreenPos()) + glm::vec2(em(0.5F), side / 2);
    const bool pressed = ImGui::InvisibleButton("reset", {em(1.1F), side});
    const ImU32 color = ImGui::IsItemHovered() ? palette::text : palette::accent;
    ImDrawList& lines = *ImGui::GetWindowDrawList();
    lines.PathArcTo(to_im(centre), em(0.33F), -2.0F, 2.9F, 16);
    stroke_path(lines, color, em(0.1F));
    const auto at = [&](float x, float y) { return to_im(centre + em() * glm::vec2(x, y)); };
    lines.AddTriangleFilled(at(-0.42F, -0.14F), at(-0.2F, -0.54F), at(0.0F, -0.1F), color);
    return pressed;
}

bool choice(const Parameter& parameter, std::string& id) {
    const std::string before = id;
    if (!ImGui::BeginCombo("##choice", std::ranges::find(parameter.options, id, &Option::id)->label.c_str()))
        return false;
    for (const Option& option : parameter.options) {
        if (ImGui::Selectable(option.label.c_str(), option.id == before)) id = option.id;
    }
    ImGui::EndCombo();
    return id != before;
}

bool control(const Parameter& parameter, Value& value) {
    if (auto* on = std::get_if<bool>(&value)) return ImGui::Checkbox("##switch", on);
    if (auto* number = std::get_if<double>(&value)) return slider(parameter, *number);
    return choice(parameter, std::get<std::string>(value));
}

template <class T>
bool typed_row(const Parameter& parameter, T& held) {
    Value value = held;
    const bool changed = parameter_row(parameter, value);
    held = std::get<T>(value);
    return changed;
}

}  // namespace

void row_label(std::string_view label) {
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(label);
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(std::max(start + em(7.6F), ImGui::GetCursorPosX() + em(0.5F)));
    ImGui::SetNextItemWidth(-em(2.5F));
}

bool parameter_row(const Parameter& parameter, Value& value, const std::string& why_idle) {
    ImGui::PushID(parameter.label.c_str());
    ImGui::BeginGroup();
    ImGui::BeginDisabled(!why_idle.empty());
    row_label(parameter.label);
    bool changed = control(parameter, value);
    ImGui::EndDisabled();
    ImGui::EndGroup();
    const std::string as_typed = parameter.key.empty() ? "" : fmt::format("{}={}", parameter.key, to_text(value));
    help(parameter.help, why_idle.empty() ? as_typed : why_idle);

    if (value != parameter.initial) {
        ImGui::SameLine(0, em(0.25F));
        if (reset_button()) value = parameter.initial, changed = true;
        help("Back to " + to_text(parameter.initial));
    }
    ImGui::PopID();
    return changed;
}

bool number_row(const Parameter& parameter, double& value) {
    return typed_row(parameter, value);
}

bool switch_row(const Parameter& parameter, bool& on) {
    return typed_row(parameter, on);
}

bool vector_row(const char* label, const char* explanation, glm::dvec3& value, double speed) {
    ImGui::PushID(label);
    ImGui::BeginGroup();
    ImGui::AlignTextToFramePadding();
    text(label);
    ImGui::SameLine(em(5));
    ImGui::SetNextItemWidth(-em(2.5F));
    const double limit = 1e12;
    const double negative_limit = -limit;
    const bool changed =
        ImGui::DragScalarN("##vector", ImGuiDataType_Double, &value.x, 3, static_cast<float>(speed), &negative_limit,
                           &limit, "%.4g", ImGuiSliderFlags_NoRoundToFormat | ImGuiSliderFlags_AlwaysClamp);
    ImGui::EndGroup();
    help(explanation, "Drag a number, or double-click to type it.");
    ImGui::PopID();
    return changed;
}

bool color_row(const char* label, glm::dvec3& color) {
    row_label(label);
    glm::vec3 shown = glm::convertLinearToSRGB(color);
    if (!ImGui::ColorEdit3("##color", &shown.r, ImGuiColorEditFlags_NoInputs)) return false;
    color = glm::round(glm::clamp(glm::convertSRGBToLinear(glm::dvec3(shown)), 0.0, 1.0) * 1e3) / 1e3;
    return true;
}

bool plot_button(bool on) {
    ImGui::SameLine(ImGui::GetContentRegionMax().x - em(1.1F));
    const glm::vec2 centre = to_glm(ImGui::GetCursorScreenPos()) + glm::vec2(em(0.5F), ImGui::GetFrameHeight() / 2);
    const bool pressed = ImGui::InvisibleButton("plot", {em(1.1F), ImGui::GetFrameHeight()});
    ImDrawList& lines = *ImGui::GetWindowDrawList();
    for (const glm::vec2 point :
         {glm::vec2(-0.4F, -0.35F), {-0.25F, 0.15F}, {-0.05F, 0.3F}, {0.15F, 0.2F}, {0.4F, -0.2F}})
        lines.PathLineTo(to_im(centre + em() * point));
    stroke_path(lines, on || ImGui::IsItemHovered() ? palette::accent : palette::dim, em(0.1F));
    return pressed;
}

}  // namespace shadowlab::ui
