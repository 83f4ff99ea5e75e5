#include <algorithm>
#include <cmath>

#include "ui/gui.hpp"
#include "ui/panels.hpp"
#include "ui/slider.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {

void time_row(Session& session) {
    const double period = session.document().period();
    if (period == 0) return;
    if (ImGui::Button(session.playing ? "Pause###play" : "Play###play", {em(3.6F), 0})) session.toggle_playing();
    help("Runs the time, by which lights orbit, objects spin and the camera sways.", "Space");
    ImGui::SameLine();

    // The slider covers one lap of the slowest motion: the one that the time is in.
    double& time = session.document().time;
    const double lap_start = period * std::floor(time / period);
    double in_lap = std::round((time - lap_start) * 10) / 10;
    ImGui::SetNextItemWidth(-1);
    if (!slider({.initial = 0.0, .range = {0, 0.999 * period}, .unit = "s"}, in_lap)) return;
    time = lap_start + in_lap;
    session.playing = session.plays_once_measured = false;
}

void time_panel(Session& session, const Area& area) {
    const bool is_in_step = session.step() && session.step()->has(Aid::play);
    if (session.document().period() == 0 || is_in_step) return;
    // It keeps clear of the sun's dial, by leaving the middle if it must.
    const float width = std::min(em(22), area.size.x - em(9.1F));
    const float left = std::max((area.size.x - width) / 2, em(8.5F));
    begin_overlay("time", area.at({0, 1}) + glm::vec2(left, -em(0.6F)), {0, 1}, {width, 0});
    time_row(session);
    ImGui::End();
}

}  // namespace shadowlab::ui
