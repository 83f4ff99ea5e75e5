#pragma once

#include <imgui.h>

#include <glm/glm.hpp>
#include <optional>

#include "core/memo.hpp"
#include "platform/window.hpp"
#include "ui/typefaces.hpp"

namespace shadowlab::ui {

inline ImVec2 to_im(glm::vec2 v) {
    return {v.x, v.y};
}
inline glm::vec2 to_glm(ImVec2 v) {
    return {v.x, v.y};
}

inline ImU32 to_color(glm::vec3 srgb) {
    return ImGui::GetColorU32({srgb.r, srgb.g, srgb.b, 1});
}

/// Every size in the window is counted in these, so that it all scales with the display.
inline float em(float count = 1) {
    return count * ImGui::GetFontSize();
}

/// Whether a text field, menu or dialog has the keys, so that they are not shortcuts.
inline bool keys_are_taken() {
    return ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

/// Dear ImGui, set up for one window.
class Gui {
public:
    Gui(Window& window, Typefaces& typefaces);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// A presentation enlarges everything by `hall_zoom`, and has the faces for a hall.
    void begin_frame(std::optional<float> hall_zoom = std::nullopt);

    /// Paints the window in the panels' colour. A software driver clears many times faster than it blends, so the large
    /// panels draw no background of their own.
    static void clear();

    /// Draws over whatever the window holds.
    static void end_frame();

private:
    Window& window_;
    Typefaces& typefaces_;
    Memo styled_;
};

}  // namespace shadowlab::ui
