#include "ui/widgets.hpp"

#include <array>

namespace shadowlab::ui {

void text(std::string_view words, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(words.empty() ? "" : words.data(), words.empty() ? nullptr : words.data() + words.size());
    ImGui::PopStyleColor();
}

void paragraph(std::string_view words, ImU32 color) {
    ImGui::PushTextWrapPos(0);
    text(words, color);
    ImGui::PopTextWrapPos();
}

void small_print(std::string_view words, ImU32 color) {
    const InFace face(Face::small);
    paragraph(words, color);
}

void heading(std::string_view words) {
    ImGui::Spacing();
    ImGui::Separator();
    const InFace face(Face::heading);
    text(words);
}

void dialog_title(std::string_view words) {
    const InFace face(Face::title);
    text(words);
}

void help(std::string_view words, std::string_view footnote) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive()) return;
    const ImGuiIO& io = ImGui::GetIO();
    if (to_glm(io.MousePos) == to_glm(io.MouseClickedPos[ImGuiMouseButton_Left]))
        return;  // It would hide what the click did.
    const InFace face(Face::body);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(20));
    text(words);
    if (!footnote.empty()) text(footnote, palette::accent);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool list_item(std::string_view words, bool selected, ImGuiSelectableFlags flags) {
    const ImVec2 start = ImGui::GetCursorScreenPos();
    ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
    const bool clicked = ImGui::Selectable("", selected, flags);
    ImGui::PopID();
    ImGui::GetWindowDrawList()->AddText(start, palette::text, words.data(), words.data() + words.size());
    return clicked;
}

bool toggle_button(const std::string& label, bool on) {
    ImGui::PushStyleColor(ImGuiCol_Button, on ? palette::accent_fill : palette::field);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, on ? palette::accent_fill : palette::hovered);
    const bool pressed = ImGui::Button(label.c_str());
    ImGui::PopStyleColor(2);
    return pressed;
}

bool text_field(const char* id, std::string& value, ImGuiInputTextFlags flags) {
    std::array<char, 4096> buffer{};
    value.copy(buffer.data(), buffer.size() - 1);
    const bool result = ImGui::InputText(id, buffer.data(), buffer.size(), flags);
    value = buffer.data();
    return result;
}

bool progress_row(const std::string& doing, float progress) {
    paragraph(doing + "...", palette::text);
    ImGui::ProgressBar(progress, {-em(4.6F), 0}, "");
    ImGui::SameLine();
    ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
    const bool is_cancelled = ImGui::Button("Cancel");
    ImGui::PopID();
    return !is_cancelled;
}

}  // namespace shadowlab::ui
