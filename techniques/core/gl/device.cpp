#include "core/gl/device.hpp"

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
    const Program*& program = variants_[{shader.file(), shader.defines(), fills_target}];
    if (!program) {
        const Source source(shader, software_ && fills_target);
        program = &programs_.try_emplace(source, source).first->second;
        history_.push_back(shader);
    }
    return *program;
}

void Device::check() {
    const GLenum code = glGetError();
    for (int flag = 0; flag < 8 && glGetError() != GL_NO_ERROR; ++flag) continue;  // A driver may hold several.
    const std::string message = std::exchange(first_error_, {});
    if (code != GL_NO_ERROR || !message.empty()) throw Error("OpenGL error {:#x}: {}", code, message);
}

}  // namespace shadowlab::gl
