#include <fmt/format.h>

#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace shadowlab::ui {

void messages_panel(Session& session, Worker& worker, const Area& area) {
    if (session.messages.empty() && session.opening().empty() && !worker.is_busy() && !session.frozen) return;
    ImGui::PushStyleColor(ImGuiCol_WindowBg, palette::card);
    begin_pinned("messages", area.at({1, 1}) - em(0.6F), {1, 1}, {std::min(em(30), area.size.x - em(9)), 0});
    ImGui::PopStyleColor();
    stay_in_front();
    for (const Message& message : session.messages) {
        const ImU32 unless_error = message.kind == Message::Kind::warning ? palette::accent : palette::text;
        paragraph(message.text, message.kind == Message::Kind::error ? palette::danger : unless_error);
    }
    if (!session.opening().empty()) paragraph(fmt::format("Opening {}...", session.opening()), palette::text);
    if (session.frozen)
        paragraph(fmt::format("Seen from {}. White is the frozen camera, and each colour one map. Press O to go back.",
                              session.is_at_light() ? "the light" : "outside"),
                  palette::text);
    if (worker.is_busy()) {
        paragraph(worker.doing() + "...", palette::text);
        ImGui::ProgressBar(worker.progress(), {-em(4.6F), 0}, "");
        ImGui::SameLine();
        if (ImGui::Button("Cancel")) worker.cancel();
    }
    if (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) session.messages.clear();
    ImGui::End();
}

}  // namespace shadowlab::ui
