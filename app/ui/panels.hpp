// Each panel has a file of its own name.
#pragma once

#include "ui/live_panes.hpp"
#include "ui/session.hpp"
#include "ui/viewport.hpp"

namespace shadowlab::ui {

void side_bar(Session& session, LivePanes& panes, const Area& area);
void technique_panel(Session& session, size_t index, const LivePane* live);
void lights_panel(Session& session);
void scene_panel(Session& session);

/// What a pane shows, how wrong it is and what it costs, in a corner of the picture.
void pane_card(Session& session, size_t index, LivePane& live, const Viewport& viewport, float truth_progress);

/// Handles on the lights. Call it inside the viewport's window, before anything else there takes the pointer.
void light_handles(Session& session, const Area& area);

void messages_panel(Session& session, const Area& area);

}  // namespace shadowlab::ui
