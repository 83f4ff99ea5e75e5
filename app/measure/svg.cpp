#include "measure/svg.hpp"

#include <fmt/format.h>

#include "measure/formats.hpp"

namespace shadowlab {

std::string to_svg(const Plot& plot, const std::string& title) {
    constexpr float text_height = 17;
    const Drawing drawing = lay_out(plot, {840, 480}, text_height);
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -30 840 510" font-family="Inter, sans-serif" font-size="14">)"
        "\n"
        R"(<rect y="-30" width="840" height="510" fill="#181b21"/><text x="5" y="-8" font-size="16" fill="#fff">{}</text>)"
        "\n",
        escape_markup(title));
    for (const Drawing::Line& line : drawing.lines) {
        std::string points;
        for (const glm::vec2& point : line.points) points += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
        svg += fmt::format("<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{:.1f}\"/>\n", points,
                           css_color(line.color), line.width);
    }
    for (const Drawing::Dot& dot : drawing.dots) {
        svg += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"4.5\" fill=\"{}\"/>\n", dot.centre.x, dot.centre.y,
                           css_color(plot_dot_color));
    }
    for (const Drawing::Words& words : drawing.words) {
        svg += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" fill=\"{}\">{}</text>\n", words.corner.x,
                           words.corner.y + 0.8F * text_height, css_color(words.color), escape_markup(words.text));
    }
    return svg + "</svg>\n";
}

}  // namespace shadowlab
