#pragma once

#include "ui/filing.hpp"
#include "ui/gui.hpp"
#include "ui/live_panes.hpp"
#include "ui/session.hpp"
#include "ui/studies.hpp"
#include "ui/viewport.hpp"

namespace shadowlab::ui {

class Lessons;

void side_bar(Session& session, LivePanes& panes, Studies& studies, Filing& filing, Lessons& lessons, const Area& area);
void technique_panel(Session& session, Studies& studies, Filing& filing, size_t index, const LivePane* live);
void lights_panel(Session& session);
void scene_panel(Session& session, Filing& filing);
void lesson_panel(Session& session, Lessons& lessons);
void time_panel(Session& session, const Area& area);

/// The lesson panel of a presentation, along the foot of the window. Returns its height.
float lesson_band(Session& session, Lessons& lessons, glm::vec2 display);

// Rows that a lesson borrows from the lights and time panels.
void light_control(Session& session, const Step& step, std::string_view key);
void time_row(Session& session);

/// What a pane shows, how wrong it is and what it costs, in a corner of the picture.
void pane_card(Session& session, size_t index, LivePane& live, const Viewport& viewport, float truth_progress);

/// The same for a hall: a label, and the figures that the step is about.
void hall_card(const Session& session, size_t index, const LivePane& live, const Viewport& viewport);

/// Takes the place of every card while the reference takes that of every pane.
void flipped_card(const Area& area);

/// Handles on the lights. Call it inside the viewport's window, before anything else there takes the pointer.
void light_handles(Session& session, const Viewport& viewport);

void messages_panel(Session& session, Loading& loading, Worker& worker, const std::string& shader_fault,
                    const Area& area);
/// Has the window to itself until the first scene has loaded. Returns false if the user would rather not wait.
bool loading_panel(const Loader& loader, Window& window, Gui& gui);

void compare_panel(Session& session, Studies& studies, const Area& area);
void inspector_panel(Session& session, const Explanation& explanation, size_t pane, const Area& area);
void magnifier_panel(Session& session, LivePanes& panes, const Area& area);

// Both are in outside_panel.cpp.
void draw_frusta(const Session& session, LivePanes& panes, const Viewport& viewport);
void histogram_panel(Session& session, LivePanes& panes, const Area& area);

}  // namespace shadowlab::ui
