#pragma once

#include <optional>
#include <string>

#include "core/model/image.hpp"
#include "frame/shadows.hpp"

namespace shadowlab {

/// The error view's colours, in sRGB. Orange and blue stay apart under every common kind of colour blindness.
constexpr glm::vec3 false_shadow_color{1.0F, 0.58F, 0.10F};
constexpr glm::vec3 missing_shadow_color{0.22F, 0.68F, 1.0F};

/// How a pane is looked at. None of it changes the shadows.
struct Look {
    size_t light = 0;              ///< Whose mask, error or map is shown.
    int layer = -1;                ///< Of a layered view; negative for all.
    std::optional<gl::Rect> area;  ///< The part of the picture that is on show; the rest need not be drawn.
    Shadows* against = nullptr;    ///< For the difference view. They must be up to date.

    bool operator==(const Look&) const = default;
};

/// Turns one technique's shadows into a picture, drawing only when it would come out differently.
class Pane {
public:
    explicit Pane(Renderer& renderer) : renderer_(renderer), shadows_(renderer) {}

    /// Call `Renderer::update` first. The picture is sRGB.
    const gl::Texture& draw(const PaneSetup& setup, const Look& look = {});

    /// The second half of that, for shadows that are up to date.
    const gl::Texture& compose(const PaneSetup& setup, const Look& look);

    /// The same, read back: RGB, or linear grey for the mask.
    Image capture(const PaneSetup& setup, const Look& look = {});

    Shadows& shadows() { return shadows_; }
    const Shadows& shadows() const { return shadows_; }

private:
    void shade(const Technique& technique, const Look& look);
    void fill_picture(const gl::Shader& shading, const Look& look);
    void overlay(const std::string& function, size_t light, const Look& look);
    void draw_common_view(const PaneSetup& setup, const Look& look);

    Renderer& renderer_;
    Shadows shadows_;
    std::optional<Shadows> nudged_;  ///< For the shimmer view.
    gl::Texture picture_;
    Memo drawn_;
    Memo sky_drawn_;
};

}  // namespace shadowlab
