// The kinds of ImGui window that panels stand in.
#pragma once

#include <string>

#include "ui/gui.hpp"

namespace shadowlab::ui {

/// A window with no frame of its own, pinned at `place` by the point `pivot` of it. A size of 0 fits the contents.
void begin_pinned(const std::string& id, glm::vec2 place, glm::vec2 pivot, glm::vec2 size, ImGuiWindowFlags flags = 0);

/// The same, as a dark card over the picture.
void begin_overlay(const std::string& id, glm::vec2 place, glm::vec2 pivot, glm::vec2 size, ImGuiWindowFlags flags = 0);

/// A window that the user can move, resize and close. It goes back to `place` whenever that changes.
void begin_floating(const std::string& title, bool& is_open, glm::vec2 place, glm::vec2 pivot, glm::vec2 size);

/// Keeps the current window over the others, without taking the keyboard or closing a menu.
void stay_in_front();

/// Draws an amber edge round the current window, to set it off from the panels under it.
void outline_window();

/// An outlined modal popup in the middle of the window.
bool begin_dialog(const char* id, glm::vec2 size);

}  // namespace shadowlab::ui
