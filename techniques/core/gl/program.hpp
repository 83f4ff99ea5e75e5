#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/gl/source.hpp"

namespace shadowlab::gl {

/// Sampler objects, made when first needed.
using Samplers = std::map<Sampling, Handle>;

/// A compiled and linked shader.
class Program {
public:
    /// Throws with the compiler's messages, by file and line.
    explicit Program(const Source& source);

    /// The values of the uniforms that it really reads. One with no value is an error, which catches typos.
    std::vector<Uniform> inputs_from(const Shader& shader) const;

    const std::vector<std::string>& labels() const { return labels_; }

    /// Makes it current and sets its uniforms.
    void use(const Shader& shader, Samplers& samplers) const;

private:
    struct Input {
        std::string name;
        GLint location = 0;
        GLenum type = 0;
    };

    void find_inputs();

    Handle handle_;
    std::vector<Input> inputs_;
    std::vector<std::string> labels_;
};

}  // namespace shadowlab::gl
