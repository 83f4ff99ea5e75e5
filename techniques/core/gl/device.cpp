#include "core/gl/device.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/gl/buffer.hpp"

namespace shadowlab::gl {
namespace {

void GLAD_API_PTR keep_first_error(GLenum /*source*/, GLenum /*type*/, GLuint /*id*/, GLenum /*severity*/,
                                   GLsizei /*length*/, const GLchar* message, const void* user) {
    auto& first_error = *static_cast<std::string*>(const_cast<void*>(user));
    if (first_error.empty()) first_error = message;
}

}  // namespace

Device::Device() : no_vertices_(make_vertex_array({})), software_(renderer_name().starts_with("llvmpipe")) {
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(keep_first_error, &first_error_);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_FALSE);
    glDebugMessageControl(GL_DEBUG_SOURCE_API, GL_DEBUG_TYPE_ERROR, GL_DONT_CARE, 0, nullptr, GL_TRUE);

    // Clip-space depth runs from 0 to 1, as it is stored: the detour through -1 would waste a float's precision.
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

Device::~Device() {
    glDebugMessageCallback(nullptr, nullptr);
}

std::string Device::renderer_name() const {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

const Program& Device::program_for(const Shader& shader, bool fills_target) {
    const std::tuple key(shader.file(), shader.defines(), fills_target);
    auto variant = variants_.find(key);
    if (variant == variants_.end()) {
        if (variants_.size() >= most_variants) forget_oldest_variant();
        variant = variants_.emplace(key, Variant{compile_or_fall_back(shader, fills_target)}).first;
        if (on_new_variant) on_new_variant(shader);
    }
    variant->second.last_use = ++uses_;
    return *variant->second.program;
}

std::shared_ptr<const Program> Device::compile(const Shader& shader, bool fills_target, const Source::Reader& read) {
    const Source source(shader, read, software_ && fills_target);
    const auto known = programs_.find(source);
    std::shared_ptr<const Program> program = known == programs_.end() ? nullptr : known->second.lock();
    if (!program) programs_[source] = program = std::make_shared<const Program>(source);
    for (const std::string& name : program->unset_by(shader)) {
        if (source.initialises(name)) continue;
        throw ShaderError(
            "a shader reads the uniform '{0}', which nothing sets. For a slider, write: uniform float {0} = 1.0;  // 0 "
            "to 10",
            name);
    }
    return program;
}

std::shared_ptr<const Program> Device::compile_or_fall_back(const Shader& shader, bool fills_target) {
    try {
        return compile(shader, fills_target, [this](const std::string& file) { return files_.latest(file); });
    } catch (const ShaderError& fault) {
        has_failed_ = true;
        try {
            auto program =
                compile(shader, fills_target, [this](const std::string& file) { return files_.last_good(file); });
            shader_fault_ = fault.what();
            return program;
        } catch (const ShaderError&) {
            throw fault;
        }
    }
}

void Device::forget_oldest_variant() {
    variants_.erase(std::ranges::min_element(variants_, {}, [](const auto& entry) { return entry.second.last_use; }));
    std::erase_if(programs_, [](const auto& entry) { return entry.second.expired(); });
}

bool Device::reload_shaders() {
    if (!files_.refresh(!has_failed_)) return false;
    has_failed_ = false;
    forget_programs();
    return true;
}

void Device::forget_programs() {
    shader_fault_.clear();
    variants_.clear();
    programs_.clear();
}

void Device::check() {
    const GLenum code = glGetError();
    for (int flag = 0; flag < 8 && glGetError() != GL_NO_ERROR; ++flag) continue;  // A driver may hold several.
    const std::string message = std::exchange(first_error_, {});
    if (code == GL_OUT_OF_MEMORY)
        throw Error("the graphics driver is out of memory; lower the resolution or the size ({})", message);
    if (code != GL_NO_ERROR || !message.empty()) throw Error("OpenGL error {:#x}: {}", code, message);
}

}  // namespace shadowlab::gl
