#include "core/scene/truth_texture.hpp"

#include <utility>

namespace shadowlab {

void TruthTexture::update(const Tracer::Result& result) {
    if (std::exchange(result_, result).truth == result.truth && texture_.id() != 0) return;

    std::vector<glm::vec2> texels = {{1, 0}};  // Until the first rays are in, all is lit.
    if (const Truth* truth = result.truth.get()) {
        texels.resize(truth->visibility.size());
        for (size_t i = 0; i < texels.size(); ++i) texels[i] = {truth->visibility[i], truth->sight->points[i].depth};
    }
    texture_.reshape({GL_RG32F, result.truth ? result.truth->sight->camera.size : glm::ivec2(1)});
    texture_.upload(GL_RG, GL_FLOAT, texels.data());
}

void TruthTexture::pass_to(gl::Shader& shader) const {
    const Camera camera = result_.truth ? result_.truth->sight->camera : Camera();
    const bool is_aligned = result_.is_current && result_.truth->progress > 0;
    shader.bind("truth_texture", texture_).set("truth_clip_from_world", camera.clip_from_world());
    shader.set("truth_is_aligned", is_aligned ? 1 : 0);
}

}  // namespace shadowlab
