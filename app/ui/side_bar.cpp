#include <fmt/format.h>

#include <utility>

#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {
namespace {

/// Only the contents scroll, so that the tabs stay in reach.
void tab(const std::string& label, bool turn_to, const std::function<void()>& contents) {
    if (!ImGui::BeginTabItem(label.c_str(), nullptr, turn_to ? ImGuiTabItemFlags_SetSelected : 0)) return;
    ImGui::Spacing();
    ImGui::BeginChild("contents", {0, 0}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    contents();
    ImGui::EndChild();
    ImGui::EndTabItem();
}

}  // namespace

void side_bar(Session& session, LivePanes& panes, Studies& studies, Filing& filing, Lessons& lessons,
              const Area& area) {
    begin_pinned("side bar", area.corner, {0, 0}, area.size, ImGuiWindowFlags_NoBackground);
    // Tabs keep the order in which they first appeared, so another set of them needs another bar.
    if (ImGui::BeginTabBar(fmt::format("tabs {} {}", session.pane_count(), session.in_lesson).c_str())) {
        // A tab that is asked for opens a frame later, and until then the old one must not take the choice back.
        const bool is_turning = std::exchange(session.follows_pane, false);
        if (session.in_lesson) {
            tab("Lesson", std::exchange(session.follows_lesson, false), [&] { lesson_panel(session, lessons); });
        }
        for (size_t i = 0; i < session.pane_count(); ++i) {
            tab(session.pane_name(i), is_turning && i == session.pane, [&] {
                if (!is_turning) session.pane = i;
                technique_panel(session, studies, filing, i, panes.find(i));
            });
        }
        tab("Lights", false, [&] { lights_panel(session); });
        tab("Scene", false, [&] { scene_panel(session, filing); });
        ImGui::EndTabBar();
    }
    ImGui::End();
}

}  // namespace shadowlab::ui
