#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {
namespace {

constexpr int pixels_across = 41;

void draw_tile(const gl::Texture& picture, glm::ivec2 centre, float cell) {
    const glm::ivec2 size = glm::min(picture.size(), pixels_across);
    const glm::ivec2 corner = glm::clamp(centre - size / 2, glm::ivec2(0), picture.size() - size);
    const std::vector<ImU32> pixels = picture.read<ImU32>(GL_RGBA, GL_UNSIGNED_INT_8_8_8_8_REV, 0, corner, size);
    const glm::vec2 start = glm::floor(to_glm(ImGui::GetCursorScreenPos()));
    for (int i = 0; i < std::ssize(pixels); ++i) {
        const glm::vec2 place = start + cell * glm::vec2(i % size.x, size.y - 1 - i / size.x);
        ImGui::GetWindowDrawList()->AddRectFilled(to_im(place), to_im(place + cell), pixels[i] | IM_COL32_A_MASK);
    }
    ImGui::Dummy(to_im(cell * glm::vec2(size)));
}

}  // namespace

void magnifier_panel(Session& session, LivePanes& panes, const Area& area) {
    if (!session.magnifying) return;
    const auto count = static_cast<float>(session.pane_count());
    const float cell = std::max(std::floor(std::min(em(15), area.size.x / count - em(1.2F)) / pixels_across), 1.0F);
    const glm::vec2 pivot(0.5F, session.pointer.y > 0.55F ? 0 : 1);  // Out of the pointer's way.
    begin_pinned("magnifier", area.at(pivot) + glm::vec2(0, em(0.6F) * (1 - 2 * pivot.y)), pivot, {0, 0},
                 ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoScrollbar);
    stay_in_front();
    for (size_t i = 0; i < session.pane_count(); ++i) {
        if (i > 0) ImGui::SameLine();
        ImGui::BeginGroup();
        const Technique& technique = session.document().panes[i].settings.technique();
        text(ImGui::CalcTextSize(technique.title.c_str()).x <= cell * pixels_across ? technique.title : technique.id);
        const gl::Texture& picture = *panes.find(i)->picture;
        draw_tile(picture, pixel_at(session.pointer, picture.size()), cell);
        ImGui::EndGroup();
    }
    ImGui::End();
}

}  // namespace shadowlab::ui
