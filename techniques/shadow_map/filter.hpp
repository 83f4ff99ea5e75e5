// Every shadow-map technique is a layout, which decides what the light's views are, and a filter, which decides how
// they are read. A filter declares the little below and writes one shader, and then works with every layout and light.
#pragma once

#include <functional>
#include <string>

#include "core/settings.hpp"
#include "core/technique.hpp"

namespace shadowlab::maps {

/// How far a filter reads. Margins, bias and the footprint for scores all follow from it.
struct Kernel {
    float span = 1;      ///< The width of all that it reads, in texels.
    float tap_span = 1;  ///< The width that is compared with a single depth: 2 for a bilinear tap.
    bool follows_light_size = false;
};

enum class Prefilter {
    none,
    blur,  ///< By the parameter `kernel`; `mipmaps`, if the filter has it, adds those.
    summed_area,
};

/// The texture that holds what the shader's `encode` makes of each depth.
struct Storage {
    GLenum format = GL_NONE;
    int slices = 1;  ///< Layers for each of the light's views.
};

struct Filter {
    /// Defines `float filter_visibility(Receiver)` and, with a prefilter, `vec4 encode(float depth, int slice)`.
    std::string shader;
    std::function<Kernel(const Settings&)> kernel = [](const Settings&) { return Kernel(); };
    Prefilter prefilter = Prefilter::none;
    std::function<Storage(const Settings&)> storage;

    /// Sets any uniforms that are not parameters.
    std::function<void(const Settings&, gl::Shader&)> supply;
};

/// Completes `technique`, which holds only the filter's own parameters and views, with all that shadow maps share.
Technique make_technique(Technique technique, const Filter& filter);

}  // namespace shadowlab::maps
