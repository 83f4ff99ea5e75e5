// A plot is laid out once, into lines, dots and words, which the window and the SVG writer both draw.
#pragma once

#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <vector>

namespace shadowlab {

struct Plot {
    struct Curve {
        std::string label;
        glm::vec3 color;
        std::vector<glm::dvec2> points;
    };
    struct Spot {
        std::string label;
        glm::dvec2 point;
    };

    std::string x_label;
    std::string y_label;
    glm::bvec2 logarithmic{false};  ///< A logarithmic axis leaves out what is not above zero.
    std::vector<Curve> curves;
    std::vector<Spot> spots;
    std::optional<double> marked_x;
};

/// Places count from the top left, and colours are sRGB for a dark background.
struct Drawing {
    struct Line {
        std::vector<glm::vec2> points;
        glm::vec3 color;
        float width = 1;
    };
    struct Dot {
        glm::vec2 centre;
        size_t spot = 0;
    };
    struct Words {
        std::string text;
        glm::vec2 corner;
        glm::vec3 color;
    };

    std::vector<Line> lines;
    std::vector<Dot> dots;
    std::vector<Words> words;
};

constexpr glm::vec3 plot_dot_color{0.96F, 0.71F, 0.27F};

Drawing lay_out(const Plot& plot, glm::vec2 size, float text_height);
}  // namespace shadowlab
