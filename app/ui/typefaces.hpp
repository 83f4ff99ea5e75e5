#pragma once

#include <imgui.h>

#include <algorithm>
#include <future>

#include "core/memo.hpp"

namespace shadowlab::ui {

enum class Face { body, small, heading, title, hall, hall_heading };

/// The hall's are made only for a presentation. For the rest of the frame that starts one, the title's stands in.
inline ImFont* font_of(Face face) {
    const auto& fonts = ImGui::GetIO().Fonts->Fonts;
    return fonts[std::min(static_cast<int>(face), fonts.Size - 1)];
}

/// Draws text in another face for as long as it lives.
struct InFace {
    explicit InFace(Face face) { ImGui::PushFont(font_of(face)); }
    InFace(const InFace&) = delete;
    InFace& operator=(const InFace&) = delete;
    ~InFace() { ImGui::PopFont(); }
};

/// Dear ImGui's context, with its fonts. Drawing their glyphs takes about as long as opening a window, so those for an
/// ordinary display are started at once, on another thread.
class Typefaces {
public:
    Typefaces();
    Typefaces(const Typefaces&) = delete;
    Typefaces& operator=(const Typefaces&) = delete;
    ~Typefaces();

    /// Has them ready at this many times their usual size. Call it before any other use of ImGui. Returns
    /// whether they had to be made again.
    bool fit(float scale, bool for_hall);

private:
    Memo made_;
    std::future<void> drawing_;
};

}  // namespace shadowlab::ui
