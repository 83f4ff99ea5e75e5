// Slate, with the sun's amber for whatever is chosen or can be dragged. The picture keeps all the other colours.
#pragma once

#include <imgui.h>

namespace shadowlab::ui {

namespace palette {
constexpr ImU32 panel = IM_COL32(24, 27, 33, 255);
constexpr ImU32 card = IM_COL32(20, 23, 29, 244);
constexpr ImU32 field = IM_COL32(42, 47, 57, 255);
constexpr ImU32 hovered = IM_COL32(57, 64, 78, 255);
constexpr ImU32 pressed = IM_COL32(70, 78, 95, 255);
constexpr ImU32 text = IM_COL32(232, 234, 238, 255);
constexpr ImU32 dim = IM_COL32(158, 165, 179, 255);
constexpr ImU32 accent = IM_COL32(245, 181, 68, 255);
constexpr ImU32 accent_fill = IM_COL32(112, 86, 42, 255);
constexpr ImU32 danger = IM_COL32(255, 128, 115, 255);
}  // namespace palette

ImGuiStyle make_style();

}  // namespace shadowlab::ui
