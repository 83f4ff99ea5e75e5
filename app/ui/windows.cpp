#include "ui/windows.hpp"

#include <imgui_internal.h>

#include <map>

#include "core/memo.hpp"
#include "ui/theme.hpp"

namespace shadowlab::ui {

void begin_pinned(const std::string& id, glm::vec2 place, glm::vec2 pivot, glm::vec2 size, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(to_im(place), ImGuiCond_Always, to_im(pivot));
    ImGui::SetNextWindowSize(to_im(size));
    ImGui::Begin(id.c_str(), nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

void begin_overlay(const std::string& id, glm::vec2 place, glm::vec2 pivot, glm::vec2 size, ImGuiWindowFlags flags) {
    ImGui::PushStyleColor(ImGuiCol_WindowBg, palette::card);
    begin_pinned(id, place, pivot, size, flags);
    ImGui::PopStyleColor();
}

void begin_floating(const std::string& title, bool& is_open, glm::vec2 place, glm::vec2 pivot, glm::vec2 size) {
    static std::map<ImGuiID, Memo> layouts;
    const ImGuiCond when =
        layouts[ImHashStr(title.c_str())].is_stale(place, size) ? ImGuiCond_Always : ImGuiCond_Appearing;
    ImGui::SetNextWindowPos(to_im(place), when, to_im(pivot));
    ImGui::SetNextWindowSize(to_im(size), when);
    ImGui::Begin(title.c_str(), &is_open, ImGuiWindowFlags_NoCollapse);
}

void stay_in_front() {
    if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel))
        ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
}

void outline_window() {
    const glm::vec2 corner = to_glm(ImGui::GetWindowPos());
    ImDrawList& shapes = *ImGui::GetWindowDrawList();
    shapes.PushClipRectFullScreen();
    shapes.AddRect(to_im(corner), to_im(corner + to_glm(ImGui::GetWindowSize())), palette::accent,
                   ImGui::GetStyle().WindowRounding);
    shapes.PopClipRect();
}

bool begin_dialog(const char* id, glm::vec2 size) {
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(to_im(display / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(to_im(glm::min(size, display * 0.95F)));
    ImGui::SetNextWindowSizeConstraints({0, 0}, to_im(display * 0.95F));
    if (!ImGui::BeginPopupModal(id, nullptr,
                                ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
        return false;
    outline_window();
    return true;
}

}  // namespace shadowlab::ui
