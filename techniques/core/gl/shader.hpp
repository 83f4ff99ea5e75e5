#pragma once

#include <glm/glm.hpp>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/gl/texture.hpp"

namespace shadowlab::gl {

/// A texture as the value of a sampler or image uniform.
struct Binding {
    const Texture* texture = nullptr;
    Sampling sampling;

    bool operator==(const Binding&) const = default;
};

/// An `int` also serves for a bool, and a `double` for an int.
using Uniform = std::variant<int, double, glm::vec2, glm::vec3, glm::vec4, glm::mat3, glm::mat4, std::vector<glm::vec2>,
                             std::vector<glm::vec3>, Binding>;
using Uniforms = std::map<std::string, Uniform>;
using Defines = std::map<std::string, std::string>;

/// A file in glsl/ and all that it needs to run. It is plain data: the device compiles it when a pass first uses it.
///
/// One file holds both stages, under `#ifdef VERTEX_SHADER` and `#ifdef FRAGMENT_SHADER`; a `.comp` file is a compute
/// shader. `#include "path"` reads a file once, and `#include NAME` reads the file that a define names.
class Shader {
public:
    Shader() = default;
    explicit Shader(std::string file) : file_(std::move(file)) {}

    Shader& define(const std::string& name, std::string value = "1");
    Shader& define_if(bool wanted, const std::string& name) { return wanted ? define(name) : *this; }
    Shader& set(const std::string& name, Uniform value);

    /// The texture must outlive the shader's use.
    Shader& bind(const std::string& name, const Texture& texture, const Sampling& sampling = {});

    /// Takes on another shader's defines and uniforms, and names its file for `#include NAME`.
    Shader& include(const std::string& name, const Shader& other);

    const std::string& file() const { return file_; }
    const Defines& defines() const { return defines_; }
    const Uniforms& uniforms() const { return uniforms_; }

private:
    std::string file_;
    Defines defines_;
    Uniforms uniforms_;
};

}  // namespace shadowlab::gl
