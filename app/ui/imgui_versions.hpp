// All that differs, for this program, between Dear ImGui 1.86 and 1.92.
#pragma once

#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

namespace shadowlab::ui {

inline void stroke_path(ImDrawList& shapes, ImU32 color, float width) {
#if IMGUI_VERSION_NUM >= 19280
    shapes.PathStroke(color, width);
#else
    shapes.PathStroke(color, 0, width);
#endif
}

/// Colours that older releases do not have start out blue.
inline void paint_newer_parts([[maybe_unused]] ImGuiStyle& style) {
#if IMGUI_VERSION_NUM >= 19280
    style.Colors[ImGuiCol_CheckboxSelectedBg] = style.Colors[ImGuiCol_FrameBg];
#endif
}

/// Newer releases draw each glyph when it is first needed.
inline void draw_glyphs([[maybe_unused]] ImFontAtlas& atlas) {
#if IMGUI_VERSION_NUM < 19200
    unsigned char* pixels = nullptr;
    atlas.GetTexDataAsRGBA32(&pixels, nullptr, nullptr);
#endif
}

inline void upload_glyphs() {
#if IMGUI_VERSION_NUM < 19200
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

/// Call it once the style is set.
inline void scale_fonts(float scale) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetStyle().FontScaleMain = scale;
#else
    ImGui::GetIO().FontGlobalScale = scale;
#endif
}

/// From 1.87, input that arrives during one slow frame is dealt out over the next few.
inline bool has_input_waiting() {
#if IMGUI_VERSION_NUM >= 18700
    return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
#else
    return false;
#endif
}

}  // namespace shadowlab::ui
