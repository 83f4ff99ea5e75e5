#include "measure/slide.hpp"

#include <algorithm>

#include "frame/outside.hpp"
#include "frame/snapshot.hpp"
#include "measure/histogram.hpp"

namespace shadowlab {
namespace {

constexpr glm::vec3 backing{0.08F, 0.09F, 0.11F};

void draw_frusta(Canvas& canvas, Renderer& renderer, const Report& report) {
    const glm::vec2 size = canvas.image().size;
    const float reach = depth_histogram(renderer.fitting_surfaces()).range.y;
    for (const Stroke& stroke : frustum_strokes(report, renderer.fitting_camera(), reach, renderer.surfaces().camera))
        canvas.stroke(stroke.from * size, stroke.to * size, size.y / 260, stroke.color);
}

void draw_label(Canvas& canvas, const std::string& label, int height, const Font& font) {
    const int room = canvas.image().size.x - 2 * height;
    const int fitted = std::clamp(height * room / font.render(label, height).size.x, 1, height);
    const Image words = font.render(label, fitted);
    const glm::ivec2 padding(height / 3, height / 6);
    canvas.paste(Canvas(words.size + 2 * padding, backing).image(), glm::ivec2(height / 2));
    canvas.paint(words, glm::ivec2(height / 2) + padding, glm::vec3(0.95F));
}

}  // namespace

Image make_slide(Renderer& renderer, Stage stage, glm::ivec2 size, int supersampling, const Font& font) {
    const Step& step = *stage.step();
    const std::optional<CameraSetup> frozen = freeze_for_step(stage);
    const size_t count = stage.document.shown_pane_count();
    const glm::ivec2 grid = pane_grid(count);
    const glm::ivec2 cell = (size + grid - 1) / grid;
    const bool is_wiped = !step.has(Aid::side_by_side);
    const bool has_wide_foot = is_wiped && count == 3;

    Canvas slide(size, backing);
    for (size_t pane = 0; pane < count; ++pane) {
        Snapshot snapshot{pane, {stage.step_light()}, is_wiped ? size : cell, supersampling, frozen};
        Canvas whole(snapshot.size, backing);
        whole.paste(snapshot.take(renderer, stage), {0, 0});
        if (frozen) draw_frusta(whole, renderer, snapshot.report);

        const glm::ivec2 place(pane % 2, pane / 2);
        Canvas part(has_wide_foot && pane == 2 ? glm::ivec2(size.x, cell.y) : cell, backing);
        part.paste(whole.image(), is_wiped ? -place * cell : glm::ivec2(0));
        std::string label = step.label_of(pane, stage.document);
        if (label.empty()) label = stage.document.panes[pane].settings.technique().title;
        if (count > 1) draw_label(part, label, std::max(size.y / 20, 8), font);
        slide.paste(part.image(), place * cell);
    }
    const float line = static_cast<float>(size.y) / 240;
    if (grid.x > 1) slide.stroke({cell.x, 0}, {cell.x, has_wide_foot ? cell.y : size.y}, line, glm::vec3(1));
    if (grid.y > 1) slide.stroke({0, cell.y}, {size.x, cell.y}, line, glm::vec3(1));
    return slide.image();
}

}  // namespace shadowlab
