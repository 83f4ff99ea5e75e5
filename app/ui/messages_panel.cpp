#include <fmt/format.h>

#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {

void messages_panel(Session& session, Loading& loading, Worker& worker, const std::string& shader_fault,
                    const Area& area) {
    const bool explains_outside = session.frozen && !session.step();
    if (session.messages.all().empty() && !loading.current() && !worker.is_busy() && !explains_outside &&
        shader_fault.empty())
        return;
    const float room_for_time = session.has_panels() && session.document().period() > 0 ? em(3.4F) : 0;
    begin_overlay("messages", area.at({1, 1}) - em(0.6F) - glm::vec2(0, room_for_time), {1, 1},
                  {std::min(em(30), area.size.x - em(9)), 0});
    stay_in_front();
    for (const Message& message : session.messages.all()) {
        const ImU32 unless_error = message.kind == Message::Kind::warning ? palette::accent : palette::text;
        paragraph(message.text, message.kind == Message::Kind::error ? palette::danger : unless_error);
    }
    if (!shader_fault.empty()) paragraph(shader_fault, palette::danger);
    if (loading.current() && !progress_row("Opening " + loading.current()->name(), loading.current()->progress()))
        loading.cancel();
    if (explains_outside)
        paragraph(fmt::format("Seen from {}. White is the frozen camera, and each colour one map. Tune, plots and the "
                              "table keep to that camera. Press O to go back.",
                              session.is_at_light() ? "the light" : "outside"),
                  palette::text);
    if (worker.is_busy() && !progress_row(worker.doing(), worker.progress())) worker.cancel();
    if (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) session.messages.clear();
    ImGui::End();
}

}  // namespace shadowlab::ui
