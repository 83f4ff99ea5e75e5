#include <fmt/format.h>

#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace shadowlab::ui {

void messages_panel(Session& session, const Area& area) {
    if (session.messages.empty() && session.opening().empty()) return;
    ImGui::PushStyleColor(ImGuiCol_WindowBg, palette::card);
    begin_pinned("messages", area.at({1, 1}) - em(0.6F), {1, 1}, {std::min(em(30), area.size.x - em(9)), 0});
    ImGui::PopStyleColor();
    for (const Message& message : session.messages) {
        const ImU32 unless_error = message.kind == Message::Kind::warning ? palette::accent : palette::text;
        paragraph(message.text, message.kind == Message::Kind::error ? palette::danger : unless_error);
    }
    if (!session.opening().empty()) paragraph(fmt::format("Opening {}...", session.opening()), palette::text);
    if (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) session.messages.clear();
    ImGui::End();
}

}  // namespace shadowlab::ui
