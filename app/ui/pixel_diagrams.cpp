#include "ui/pixel_diagrams.hpp"

#include <algorithm>

#include "ui/widgets.hpp"

namespace shadowlab::ui {
namespace {

constexpr ImU32 lit_color = IM_COL32(120, 220, 140, 255);
constexpr ImU32 dark_color = IM_COL32(255, 110, 120, 255);
constexpr ImU32 stored_color = IM_COL32(86, 180, 233, 255);

/// A rectangle of the window that shows a rectangle of some other space, and clips what is drawn while it lives.
class Frame {
public:
    Frame(glm::vec2 size, glm::vec2 top_left, glm::vec2 bottom_right)
        : corner_(to_glm(ImGui::GetCursorScreenPos())), origin_(top_left), scale_(size / (bottom_right - top_left)) {
        ImGui::Dummy(to_im(size));
        shapes.PushClipRect(to_im(corner_), to_im(corner_ + size), true);
        shapes.AddRectFilled(to_im(corner_), to_im(corner_ + size), IM_COL32(12, 14, 18, 255));
    }
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;
    ~Frame() { shapes.PopClipRect(); }

    ImVec2 at(glm::vec2 point) const { return to_im(corner_ + (point - origin_) * scale_); }
    void line(glm::vec2 from, glm::vec2 to, ImU32 color, float width) {
        shapes.AddLine(at(from), at(to), color, em(width));
    }

    ImDrawList& shapes = *ImGui::GetWindowDrawList();

private:
    glm::vec2 corner_;
    glm::vec2 origin_;
    glm::vec2 scale_;
};

/// The first wording that fits on one line. A second line would push the legend out of the panel.
void caption(std::initializer_list<const char*> wordings) {
    const InFace face(Face::small);
    const auto fits = [](const char* words) {
        return ImGui::CalcTextSize(words).x <= ImGui::GetContentRegionAvail().x;
    };
    text(*std::find_if(wordings.begin(), wordings.end() - 1, fits), palette::dim);
}

void legend(std::initializer_list<std::pair<const char*, ImU32>> entries) {
    const InFace face(Face::small);
    for (const auto& [label, color] : entries) {
        text(label, color);
        ImGui::SameLine(0, em(0.4F));
    }
    ImGui::NewLine();
}

void draw_patch(const MapPatch& patch, float side) {
    caption({"The map: dark texels block", "Dark texels block", "The map"});
    {
        const glm::vec2 low = patch.squares.front();
        const glm::vec2 high = glm::vec2(patch.squares.back()) + patch.squares.back().z;
        Frame frame(glm::vec2(side), {low.x, high.y}, {high.x, low.y});
        for (const glm::vec4& square : patch.squares) {
            const ImU32 color = square.w > 0 ? IM_COL32(118, 124, 136, 255) : IM_COL32(40, 44, 54, 255);
            frame.shapes.AddRectFilled(frame.at(glm::vec2(square) + 0.04F * square.z),
                                       frame.at(glm::vec2(square) + 0.96F * square.z), color);
        }
        for (const glm::vec2& place : patch.searches) frame.shapes.AddCircle(frame.at(place), em(0.16F), stored_color);
        for (const glm::vec3& tap : patch.taps)
            frame.shapes.AddCircleFilled(frame.at(tap), em(0.2F), tap.z > 0.5F ? lit_color : dark_color);
        frame.shapes.AddCircle(frame.at(patch.receiver), em(0.4F), IM_COL32_WHITE, 0, em(0.1F));
    }
    patch.searches.empty() ? legend({{"Taps:", palette::dim}, {"lit", lit_color}, {"shadowed", dark_color}})
                           : legend({{"Lit", lit_color}, {"shadowed", dark_color}, {"search", stored_color}});
}

/// Clips a segment to the frame's sides first: the ground's may be thousands of frames long.
void draw_surface(Frame& frame, std::array<glm::vec2, 2> ends, float half_width) {
    if (ends[0].x > ends[1].x) std::swap(ends[0], ends[1]);
    if (ends[1].x < -half_width || ends[0].x > half_width) return;
    const glm::vec2 along = ends[1] - ends[0];
    if (ends[0].x < -half_width) ends[0] += along * (-half_width - ends[0].x) / along.x;
    if (ends[1].x > half_width) ends[1] += along * (half_width - ends[1].x) / along.x;
    frame.line(ends[0], ends[1], IM_COL32_WHITE, 0.09F);
}

void draw_section(const CrossSection& section, glm::vec2 size) {
    caption({"A cut along the light, which shines down", "A cut along the light", "A cut"});
    {
        const auto biased_at = [&](float x) { return section.biased.y + section.slope * (x - section.biased.x); };
        const float half = section.half_width;
        const float reach = std::max(1.15F * section.slope, 0.4F) * half;
        const float top = std::min(biased_at(0), 0.0F) - reach;
        const float edge = 0.02F * (reach - top);  // A blocker that is higher than the picture is drawn along its top.
        Frame frame(size, {-half, top}, {half, reach});
        frame.line({0, top}, {0, 0}, palette::accent_fill, 0.08F);
        for (const auto& ends : section.surfaces) draw_surface(frame, ends, half);
        for (size_t i = 1; i < section.stored.size(); ++i) {
            const glm::vec2 a = section.stored[i - 1];
            const glm::vec2 b = section.stored[i];
            const auto shown = [&](glm::vec2 point) {
                return glm::vec2(point.x, std::clamp(point.y, top + edge, reach + edge));
            };
            frame.line(shown(a), shown(b), stored_color, 0.13F);
            frame.line({a.x, biased_at(a.x)}, {b.x, biased_at(b.x)}, biased_at(b.x) <= b.y ? lit_color : dark_color,
                       0.15F);
        }
        frame.shapes.AddCircleFilled(frame.at({0, 0}), em(0.2F), IM_COL32_WHITE);
        frame.shapes.AddCircle(frame.at(section.biased), em(0.4F), IM_COL32_WHITE, 0, em(0.1F));
    }
    legend({{"Surface", IM_COL32_WHITE}, {"Stored", stored_color}, {"Biased: lit", lit_color}, {"or not", dark_color}});
}

}  // namespace

void draw_diagrams(const MapPatch& patch, const CrossSection& section) {
    const glm::vec2 room = to_glm(ImGui::GetContentRegionAvail());
    const float height = std::max(room.y - em(2.7F), em());
    const float side = std::min(height, 0.4F * room.x);
    ImGui::BeginChild("patch", {std::max(side, em(8.4F)), 0}, false, ImGuiWindowFlags_NoScrollbar);
    draw_patch(patch, side);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("section", {0, 0}, false, ImGuiWindowFlags_NoScrollbar);
    draw_section(section, {std::max(ImGui::GetContentRegionAvail().x, em()), height});
    ImGui::EndChild();
}

}  // namespace shadowlab::ui
