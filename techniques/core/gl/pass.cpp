#include "core/gl/pass.hpp"

#include <algorithm>
#include <utility>

namespace shadowlab::gl {
namespace {

void enable(GLenum capability, bool on) {
    on ? glEnable(capability) : glDisable(capability);
}

void attach(GLuint framebuffer, GLenum attachment, const Texture& texture, int layer) {
    if (texture.shape().layers > 0)
        return glNamedFramebufferTextureLayer(framebuffer, attachment, texture.id(), 0, layer);
    glNamedFramebufferTexture(framebuffer, attachment, texture.id(), 0);
}

Handle make_framebuffer(const Target& target) {
    GLuint id = 0;
    glCreateFramebuffers(1, &id);
    if (target.color) attach(id, GL_COLOR_ATTACHMENT0, *target.color, target.layer);
    if (target.depth) {
        const bool has_stencil = target.depth->shape().format == GL_DEPTH32F_STENCIL8;
        attach(id, has_stencil ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT, *target.depth, target.layer);
    }
    glNamedFramebufferDrawBuffer(id, target.color ? GL_COLOR_ATTACHMENT0 : GL_NONE);
    return {id, [](GLuint name) { glDeleteFramebuffers(1, &name); }};
}

/// Mesa 22's llvmpipe clears one texel at a time, which at 16 bits is far slower than clearing a band and copying it.
void clear_by_copying(const Texture& texture, int layer, float depth) {
    const GLuint id = texture.id();
    const GLenum kind = texture.shape().target();
    const glm::ivec2 size = texture.size();
    const int band = std::min(size.y, 32);
    glClearTexSubImage(id, 0, 0, 0, layer, size.x, band, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    for (int y = band; y < size.y; y += band)
        glCopyImageSubData(id, kind, 0, 0, 0, layer, id, kind, 0, 0, y, layer, size.x, std::min(band, size.y - y), 1);
}

void set_stencil(const Stencil& stencil) {
    glStencilFunc(stencil.test, stencil.reference, 0xFF);
    glStencilOpSeparate(GL_FRONT, GL_KEEP, stencil.front.depth_fails, stencil.front.depth_passes);
    glStencilOpSeparate(GL_BACK, GL_KEEP, stencil.back.depth_fails, stencil.back.depth_passes);
}

}  // namespace

Pass::Pass(Device& device, std::string name, const Target& target, const State& state)
    : device_(device), target_(target), record_{std::move(name)} {
    if (device.recording_) glFinish();
    stopwatch_ = {};
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, record_.name.c_str());

    const Texture* any = target.color ? target.color : target.depth;
    if (!any) return;
    framebuffer_ = make_framebuffer(target);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glViewport(0, 0, any->size().x, any->size().y);
    enable(GL_SCISSOR_TEST, target.area.has_value());
    if (target.area) glScissor(target.area->corner.x, target.area->corner.y, target.area->size.x, target.area->size.y);
    glEnable(GL_FRAMEBUFFER_SRGB);
    set_state(state);
}

Pass::~Pass() {
    set_state({});  // For whatever draws next without a pass, as ImGui does.
    glDeleteSync(last_batch_);
    glPopDebugGroup();
    if (!device_.recording_) return;
    glFinish();
    record_.ms = stopwatch_.milliseconds();
    device_.records_.push_back(std::move(record_));
}

void Pass::set_state(const State& state) {
    enable(GL_DEPTH_TEST, state.depth_test != GL_ALWAYS || state.depth_write);
    glDepthFunc(state.depth_test);
    glDepthMask(state.depth_write);
    enable(GL_DEPTH_CLAMP, state.depth_clamp);
    enable(GL_POLYGON_OFFSET_FILL, state.polygon_offset != glm::vec2(0));
    glPolygonOffset(state.polygon_offset.x, state.polygon_offset.y);
    enable(GL_CLIP_DISTANCE0, state.clip_distances > 0);
    enable(GL_CLIP_DISTANCE1, state.clip_distances > 1);
    glPolygonMode(GL_FRONT_AND_BACK, state.polygon_mode);
    glColorMask(state.color_write, state.color_write, state.color_write, state.color_write);
    enable(GL_BLEND, state.blend.has_value());
    if (state.blend) glBlendFunc(state.blend->source, state.blend->destination);
    enable(GL_STENCIL_TEST, state.stencil.has_value());
    if (state.stencil) set_stencil(*state.stencil);
}

void Pass::clear_color(glm::vec4 color) {
    glClearNamedFramebufferfv(framebuffer_.id(), GL_COLOR, 0, &color.x);
}

void Pass::clear_depth(float depth) {
    if (device_.is_software() && target_.depth->shape().format == GL_DEPTH_COMPONENT16 && !target_.area)
        return clear_by_copying(*target_.depth, target_.layer, depth);
    glClearNamedFramebufferfv(framebuffer_.id(), GL_DEPTH, 0, &depth);
}

void Pass::clear_stencil(GLint value) {
    glClearNamedFramebufferiv(framebuffer_.id(), GL_STENCIL, 0, &value);
}

void Pass::fill(const Shader& shader) {
    prepare(shader, device_.no_vertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Pass::dispatch(const Shader& shader, glm::ivec3 groups) {
    device_.program_for(shader, false).use(shader, device_.samplers_);
    glDispatchCompute(groups.x, groups.y, groups.z);
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
}

void Pass::draw(const Shader& shader, const Handle& vertex_array, const Buffer& indices, GLenum mode) {
    if (indices.count() == 0) return;
    prepare(shader, vertex_array);
    glVertexArrayElementBuffer(vertex_array.id(), indices.id());
    glDrawElements(mode, indices.count(), GL_UNSIGNED_INT, nullptr);
    if (mode == GL_TRIANGLES) count(indices.count() / 3);
}

void Pass::prepare(const Shader& shader, const Handle& vertex_array, GLenum cull) {
    const bool fills_target = &vertex_array == &device_.no_vertices_;
    device_.program_for(shader, fills_target).use(shader, device_.samplers_);
    glBindVertexArray(vertex_array.id());
    enable(GL_CULL_FACE, cull != GL_NONE);
    if (cull != GL_NONE) glCullFace(cull);
}

void Pass::count(size_t triangles) {
    record_.triangles += triangles;
    unflushed_triangles_ += triangles;
    if (!device_.is_software() || unflushed_triangles_ < batch_triangles) return;
    unflushed_triangles_ = 0;
    GLsync before = std::exchange(last_batch_, glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    glFlush();
    if (before) glClientWaitSync(before, 0, GL_TIMEOUT_IGNORED);
    glDeleteSync(before);
}

/// glBlitFramebuffer would do, but Mesa compiles its shader anew in each run, which holds up the first frame.
void copy_to_window(Device& device, const Texture& picture, const Rect& part, glm::ivec2 to) {
    const Texture bytes = picture.viewed_as(GL_RGBA8);
    const glm::vec2 size = picture.size();
    Shader shader("common/copy_color.glsl");
    shader.bind("source", bytes).set("part", glm::vec4(glm::vec2(part.corner) / size, glm::vec2(part.size) / size));

    Pass pass(device, "to window");
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(to.x, to.y, part.size.x, part.size.y);
    glDisable(GL_FRAMEBUFFER_SRGB);
    glDisable(GL_SCISSOR_TEST);
    pass.fill(shader);
}

}  // namespace shadowlab::gl
