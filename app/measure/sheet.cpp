#include "measure/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace shadowlab {
namespace {

constexpr glm::vec3 background{0.08F, 0.09F, 0.11F};
constexpr glm::vec3 bright{0.95F};
constexpr glm::vec3 dim{0.68F, 0.70F, 0.75F};

struct Words {
    std::string text;
    glm::vec3 color = dim;
};

/// A column of the sheet: two pictures, with two lines over the first and one over the second.
struct Cell {
    std::string title;
    std::string subtitle;
    const Image& upper;
    std::vector<Words> caption;
    const Image& lower;
};

class Sheet {
public:
    Sheet(glm::ivec2 picture, int cells, const Font& regular, const Font& bold)
        : regular_(regular),
          bold_(bold),
          picture_(picture),
          line_(std::max(14, picture.x / 30)),
          gap_(line_ / 2),
          columns_(cells <= 4 ? cells : static_cast<int>(std::ceil(std::sqrt(1.5 * cells)))),
          cell_(picture.x + gap_, 2 * picture.y + 4 * line_ + 3 * gap_),
          canvas_(cell_ * glm::ivec2(columns_, (cells + columns_ - 1) / columns_) + gap_, background) {}

    void add(const Cell& cell) {
        glm::ivec2 at = cell_ * glm::ivec2(count_ % columns_, count_ / columns_) + gap_;
        ++count_;
        at.y += write({{cell.title, bright}}, bold_, line_ * 5 / 4, at);
        at.y += write({{cell.subtitle}}, regular_, line_, at) + gap_ / 2;
        canvas_.paste(cell.upper, at);
        at.y += picture_.y + gap_;
        at.y += write(cell.caption, regular_, line_, at) + gap_ / 2;
        canvas_.paste(cell.lower, at);
    }

    const Image& image() const { return canvas_.image(); }

private:
    /// Shrinks a line that is too long for the picture. Returns the height that was asked for.
    int write(const std::vector<Words>& line, const Font& font, int height, glm::ivec2 at) {
        int width = 0;
        for (const Words& words : line) width += font.render(words.text, height).size.x;
        const int fitted = std::clamp(height * picture_.x / width, 1, height);
        for (const Words& words : line) {
            const Image coverage = font.render(words.text, fitted);
            canvas_.paint(coverage, at, words.color);
            at.x += coverage.size.x;
        }
        return height;
    }

    const Font& regular_;
    const Font& bold_;
    glm::ivec2 picture_;
    int line_;
    int gap_;
    int columns_;
    glm::ivec2 cell_;
    Canvas canvas_;
    int count_ = 0;
};

}  // namespace

Image make_sheet(const Image& reference, const Image& reference_mask, const std::vector<Result>& results,
                 const Font& regular, const Font& bold) {
    Sheet sheet(reference.size, static_cast<int>(results.size()) + 1, regular, bold);
    sheet.add({"reference",
               "The ray-traced truth",
               reference,
               {{"Its mask, which the others are scored against"}},
               reference_mask});
    for (const Result& result : results) {
        const Scores& scores = result.scores;
        sheet.add({result.settings.spec(),
                   fmt::format("error {}    wrong {}    {:.1f} ms    {}", format_percent(scores.error),
                               format_percent(scores.wrong), result.ms, format_bytes(result.memory_bytes)),
                   result.shaded,
                   {{"False shadow " + format_percent(scores.false_shadow) + "    ", false_shadow_color},
                    {"Missing shadow " + format_percent(scores.missing_shadow), missing_shadow_color}},
                   result.error});
    }
    return sheet.image();
}

}  // namespace shadowlab
