#pragma once

#include <vector>

#include "core/gl/pass.hpp"
#include "platform/window.hpp"
#include "ui/session.hpp"

namespace shadowlab::ui {

/// Part of the window, in ImGui's coordinates: from the top left.
struct Area {
    glm::vec2 corner{0};
    glm::vec2 size{0};

    glm::vec2 at(glm::vec2 share) const { return corner + size * share; }
};

/// The picture: one camera's view, which wipes divide among the panes.
struct Viewport {
    Area area;
    glm::ivec2 pixels{1};

    /// Takes the mouse and the flying keys, and draws the wipes. Returns whether the camera is flying.
    bool interact(Session& session, const Window& window) const;

    /// Each pane's part of the picture.
    std::vector<gl::Rect> pane_areas(const Session& session) const;
};

}  // namespace shadowlab::ui
