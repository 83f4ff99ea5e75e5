#include "ui/gui.hpp"

#include <glad/gl.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <cmath>

#include "ui/imgui_versions.hpp"
#include "ui/theme.hpp"

namespace shadowlab::ui {

Gui::Gui(Window& window, Typefaces& typefaces) : window_(window), typefaces_(typefaces) {
    typefaces.fit(window.content_scale(), false);
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
    ImGui_ImplOpenGL3_Init("#version 450 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
}

/// Fonts are drawn at the display's true pixel size. Where the system counts in larger units, as Wayland does, the
/// layout shrinks to match.
void Gui::begin_frame(std::optional<float> hall_zoom) {
    ImGui_ImplGlfw_NewFrame();
    const float scale = window_.content_scale() * hall_zoom.value_or(1);
    const float pixels_per_unit = ImGui::GetIO().DisplayFramebufferScale.y;
    if (typefaces_.fit(scale, hall_zoom.has_value())) upload_glyphs();
    if (styled_.is_stale(scale, std::round(20 * pixels_per_unit))) {
        ImGui::GetStyle() = make_style();
        ImGui::GetStyle().ScaleAllSizes(scale / pixels_per_unit);
        scale_fonts(1 / pixels_per_unit);
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void Gui::clear() {
    const ImVec4 color = ImGui::ColorConvertU32ToFloat4(palette::panel);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_FRAMEBUFFER_SRGB);
    glClearNamedFramebufferfv(0, GL_COLOR, 0, &color.x);
}

void Gui::end_frame() {
    ImGui::Render();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDisable(GL_FRAMEBUFFER_SRGB);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace shadowlab::ui
