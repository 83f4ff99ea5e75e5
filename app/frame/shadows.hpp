#pragma once

#include <vector>

#include "core/context.hpp"
#include "frame/renderer.hpp"

namespace shadowlab {

/// What one call of `publish` in a shader gave.
struct Reading {
    std::string label;
    glm::vec4 values;
};

/// One pane's shadows: runs its technique for each light whose answer may have changed, and makes masks of them.
class Shadows {
public:
    explicit Shadows(Renderer& renderer) : renderer_(renderer) {}

    void update(const Settings& settings, const std::string& view);

    /// The same, as many times as it takes for no work to be put off.
    void settle(const Settings& settings, const std::string& view);

    /// The shader that the technique returned for a light, with all its inputs.
    const gl::Shader& shader(size_t light) const { return slots_[light].shader; }
    Report report(size_t light) const { return light < slots_.size() ? slots_[light].report : Report(); }

    /// Those of every light, without repeats.
    std::vector<std::string> notes() const;

    /// A layer for each light, of visibility and footprint. Only the layer asked for is brought up to date.
    const gl::Texture& masks(size_t light);
    const gl::Texture& all_masks();

    /// Runs the mask's shader again for one pixel, and returns what it publishes: nothing, for the sky.
    std::vector<Reading> probe(size_t light, glm::ivec2 pixel);

    /// Goes up whenever any light's answer may have changed.
    size_t version() const { return version_; }

    bool is_settled() const;
    bool uses_truth(size_t light) const { return light < slots_.size() && slots_[light].uses_truth; }

    /// The GPU memory that the technique holds.
    size_t memory_bytes() const;

private:
    struct Slot {
        Keeper keeper;
        gl::Shader shader;
        Report report;
        Memo rendered;
        Memo masked;
        size_t version = 0;
        size_t bytes = 0;
        size_t borrowed_bytes = 0;  ///< The part of that which is the renderer's.
        bool uses_truth = false;
    };

    Context context_for(size_t light, std::span<const Light> shadowed, const Settings& settings, std::string_view view);
    void render(size_t light, const Settings& settings, const std::string& view);

    Renderer& renderer_;
    std::vector<Slot> slots_;
    gl::Texture masks_;
    size_t masks_version_ = 0;  ///< Making the texture anew loses every layer.
    size_t version_ = 0;
};

}  // namespace shadowlab
