#include "measure/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/model/bounds.hpp"

namespace shadowlab {
namespace {

constexpr glm::vec3 grid_color{0.21F, 0.23F, 0.28F};
constexpr glm::vec3 label_color{0.66F, 0.69F, 0.74F};
constexpr glm::vec3 bright_color{0.92F};

class Axis {
public:
    Axis(std::vector<double> values, bool logarithmic, bool from_zero, int most_ticks) : logarithmic_(logarithmic) {
        std::erase_if(values, [&](double value) { return !shows(value); });
        if (from_zero && !logarithmic) values.push_back(0);
        if (values.empty()) values = {1};
        low_ = warp(std::ranges::min(values));
        high_ = warp(std::ranges::max(values));
        const double margin = high_ > low_ ? (high_ - low_) * 0.04 : 1;
        high_ += margin;
        if (logarithmic) low_ -= margin;
        logarithmic ? find_decades(most_ticks) : find_round_steps(most_ticks);
    }

    bool shows(double value) const { return !logarithmic_ || value > 0; }
    float place(double value) const { return static_cast<float>((warp(value) - low_) / (high_ - low_)); }
    const std::vector<double>& ticks() const { return ticks_; }

private:
    double warp(double value) const { return logarithmic_ ? std::log10(value) : value; }

    void find_round_steps(int most) {
        const double rough = (high_ - low_) / most;
        const double decade = std::pow(10, std::floor(std::log10(rough)));
        const double step = decade * (rough <= 2 * decade ? 2 : (rough <= 5 * decade ? 5 : 10));
        for (auto i = std::lround(std::ceil(low_ / step)); static_cast<double>(i) * step <= high_; ++i)
            ticks_.push_back(static_cast<double>(i) * step);
    }

    void find_decades(int most) {
        const bool has_room = 3 * (high_ - low_) <= most;
        const int stride = static_cast<int>(std::ceil((high_ - low_) / most));
        for (int power = static_cast<int>(std::floor(low_)); power <= high_; power += stride) {
            for (const double digit : {1, 2, 5}) {
                const double tick = digit * std::pow(10, power);
                if ((digit == 1 || has_room) && warp(tick) >= low_ && warp(tick) <= high_) ticks_.push_back(tick);
            }
        }
    }

    bool logarithmic_;
    double low_ = 0;
    double high_ = 1;
    std::vector<double> ticks_;
};

std::vector<double> values_along(const Plot& plot, int axis) {
    std::vector<double> values;
    for (const Plot::Curve& curve : plot.curves) {
        for (const glm::dvec2& point : curve.points) values.push_back(point[axis]);
    }
    for (const Plot::Spot& spot : plot.spots) {
        if (!plot.logarithmic.y || spot.point.y > 0) values.push_back(spot.point[axis]);
    }
    return values;
}

class Draughtsman {
public:
    Draughtsman(const Plot& plot, glm::vec2 size, float text_height)
        : plot_(plot),
          text_(text_height),
          low_(2.6F * text_, size.y - 2.6F * text_),
          high_(size.x - text_, 1.8F * text_),
          x_(values_along(plot, 0), plot.logarithmic.x, false, std::max(2, static_cast<int>(size.x / text_ / 4))),
          y_(values_along(plot, 1), plot.logarithmic.y, true, std::max(2, static_cast<int>(size.y / text_ / 2.5F))) {}

    Drawing draw() {
        draw_axes();
        draw_curves();
        draw_spots();
        return drawing_;
    }

private:
    glm::vec2 at(glm::dvec2 point) const {
        return glm::mix(low_, high_, glm::vec2(x_.place(point.x), y_.place(point.y)));
    }
    bool shows(glm::dvec2 point) const { return x_.shows(point.x) && y_.shows(point.y); }

    /// Near enough for any sans-serif font.
    glm::vec2 extent(const std::string& text) const {
        return text_ * glm::vec2(0.5F * static_cast<float>(text.size()), 1);
    }

    void write(const std::string& text, glm::vec2 place, glm::vec2 pivot, glm::vec3 color = label_color) {
        drawing_.words.push_back({text, place - pivot * extent(text), color});
    }

    void draw_axes() {
        for (const double tick : x_.ticks()) {
            const float x = glm::mix(low_.x, high_.x, x_.place(tick));
            drawing_.lines.push_back({{{x, low_.y}, {x, high_.y}}, grid_color});
            write(fmt::format("{:g}", tick), {x, low_.y + 0.2F * text_}, {0.5F, 0});
        }
        for (const double tick : y_.ticks()) {
            const float y = glm::mix(low_.y, high_.y, y_.place(tick));
            drawing_.lines.push_back({{{low_.x, y}, {high_.x, y}}, grid_color});
            write(fmt::format("{:g}", tick), {low_.x - 0.3F * text_, y}, {1, 0.5F});
        }
        write(plot_.x_label, {(low_.x + high_.x) / 2, low_.y + 1.3F * text_}, {0.5F, 0});
        write(plot_.y_label, glm::vec2(0.3F * text_), {0, 0});
        if (!plot_.marked_x) return;
        const float marked = glm::mix(
            low_.x, high_.x, x_.shows(*plot_.marked_x) ? std::clamp(x_.place(*plot_.marked_x), 0.0F, 1.0F) : 0);
        drawing_.lines.push_back({{{marked, low_.y}, {marked, high_.y}}, bright_color});
    }

    void draw_curves() {
        glm::vec2 legend(high_.x, 0.3F * text_);
        for (const Plot::Curve& curve : plot_.curves) {
            drawing_.lines.push_back({{}, curve.color, 0.15F * text_});
            for (const glm::dvec2& point : curve.points) {
                if (shows(point)) drawing_.lines.back().points.push_back(at(point));
            }
            write(curve.label, legend, {1, 0}, curve.color);
            legend.x -= extent(curve.label).x + 0.8F * text_;
        }
    }

    /// Each label takes the nearest place round its dot that is still free.
    void draw_spots() {
        for (size_t i = 0; i < plot_.spots.size(); ++i) {
            if (shows(plot_.spots[i].point)) drawing_.dots.push_back({at(plot_.spots[i].point), i});
        }
        std::vector<Bounds> taken;
        for (const Drawing::Dot& dot : drawing_.dots)
            taken.push_back(Bounds{{dot.centre, 0}, {dot.centre, 0}}.grown(0.28F * text_));
        for (const Drawing::Dot& dot : drawing_.dots) {
            const std::string& label = plot_.spots[dot.spot].label;
            Bounds box;
            for (int tried = 0; tried < 30; ++tried) {
                const int row = tried / 2 % 2 == 0 ? tried / 4 : -1 - tried / 4;
                const glm::vec2 offset(tried % 2 == 0 ? 0.45F * text_ : -0.45F * text_ - extent(label).x,
                                       text_ * (0.5F * static_cast<float>(row) - 0.5F));
                box = {{dot.centre + offset, 0}, {dot.centre + offset + extent(label) * glm::vec2(1, 0.9F), 0}};
                const bool is_free =
                    std::ranges::all_of(taken, [&](const Bounds& other) { return other.overlap(box).empty(); });
                if (is_free && box.min.x > low_.x && box.max.x < high_.x + text_) break;
            }
            taken.push_back(box);
            write(label, box.min, {0, 0}, bright_color);
            const glm::vec2 nearest = glm::clamp(glm::vec3(dot.centre, 0), box.min, box.max);
            if (glm::distance(nearest, dot.centre) > 0.6F * text_)
                drawing_.lines.push_back({{dot.centre, nearest}, label_color});
        }
    }

    const Plot& plot_;
    float text_;
    glm::vec2 low_;  ///< Where the axes start.
    glm::vec2 high_;
    Axis x_;
    Axis y_;
    Drawing drawing_;
};

}  // namespace

Drawing lay_out(const Plot& plot, glm::vec2 size, float text_height) {
    return Draughtsman(plot, size, text_height).draw();
}

}  // namespace shadowlab
