#include "core/gl/shader.hpp"

namespace shadowlab::gl {

Shader& Shader::define(const std::string& name, std::string value) {
    defines_[name] = std::move(value);
    return *this;
}

Shader& Shader::set(const std::string& name, Uniform value) {
    uniforms_[name] = std::move(value);
    return *this;
}

Shader& Shader::bind(const std::string& name, const Texture& texture, const Sampling& sampling) {
    return set(name, Binding{&texture, sampling});
}

Shader& Shader::include(const std::string& name, const Shader& other) {
    defines_.insert(other.defines_.begin(), other.defines_.end());
    uniforms_.insert(other.uniforms_.begin(), other.uniforms_.end());
    return define(name, other.file_);
}

}  // namespace shadowlab::gl
