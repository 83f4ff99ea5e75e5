#include "ui/commands.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {
namespace {

using Line = std::pair<std::string, std::string>;

void section(const char* title, const std::vector<Line>& lines) {
    dialog_title(title);
    const InFace face(Face::small);
    const float start = ImGui::GetCursorPosX();
    for (const auto& [input, effect] : lines) {
        text(input, palette::accent);
        ImGui::SameLine();
        ImGui::SetCursorPosX(start + em(6.4F));
        paragraph(effect, palette::text);
    }
}

}  // namespace

void help_panel(const std::vector<Command>& commands, Session& session) {
    if (!session.shows_help) return;
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowSizeConstraints({0, 0}, to_im(display * 0.95F));
    begin_pinned("help", display / 2.0F, {0.5F, 0.5F}, {std::min(em(54), 0.95F * display.x), 0});
    stay_in_front();
    outline_window();
    std::vector<Line> keys = {
        {"1 to 4", "Choose a pane"}, {"Hold G", "Flip to the reference"}, {"Esc", "Close, cancel or stop presenting"}};
    std::vector<Line> control_keys;
    std::vector<Line> teaching_keys;
    for (const Command& command : commands) {
        if (command.key.empty() || command.menu.empty()) continue;
        const bool is_for_teaching = command.menu.starts_with("Lessons") || command.key == "F5" || command.key == "F11";
        std::vector<Line>& lines =
            command.key.starts_with("Ctrl") ? control_keys : (is_for_teaching ? teaching_keys : keys);
        lines.emplace_back(command.key, command.label);
    }
    if (ImGui::BeginTable("columns", 3)) {
        ImGui::TableNextColumn();
        section("Moving", {{"Click", "Explain that pixel"},
                           {"Drag", "Orbit"},
                           {"Shift+drag", "Pan; so does the middle button"},
                           {"Right-drag", "Look around"},
                           {"Wheel", "Zoom"},
                           {"W A S D", "Fly; faster with Shift"},
                           {"Q E", "Fly down and up"},
                           {"Ctrl+drag", "Move the light; or drag its handle"},
                           {"Drag the line", "Wipe between the panes"},
                           {"Ctrl+click", "Type a slider's value"},
                           {"Drop a file", "Open an .obj, .toml or .glsl file"}});
        ImGui::Spacing();
        section("Teaching", teaching_keys);
        ImGui::TableNextColumn();
        section("Keys", keys);
        ImGui::TableNextColumn();
        section("With Ctrl", control_keys);
        ImGui::EndTable();
    }
    if (ImGui::Button("Close") || (ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                                   !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)))
        session.shows_help = false;
    ImGui::End();
}

}  // namespace shadowlab::ui
