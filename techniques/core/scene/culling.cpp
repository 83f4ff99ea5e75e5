#include "core/scene/culling.hpp"

#include <algorithm>

namespace shadowlab {

void DrawList::add(const Patch& patch) {
    if (batches_.empty() || batches_.back().triangles >= gl::Pass::batch_triangles) batches_.emplace_back();
    Batch& batch = batches_.back();
    if (batch.triangles == 0 || patch.first != end_) {
        batch.index_counts.push_back(0);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
        batch.byte_offsets.push_back(reinterpret_cast<const void*>(sizeof(uint32_t) * 3 * patch.first));
    }
    batch.index_counts.back() += static_cast<GLsizei>(3 * patch.count);
    batch.triangles += patch.count;
    end_ = patch.first + patch.count;
}

void DrawList::draw(gl::Pass& pass, const gl::Shader& shader, const gl::Handle& vertex_array, GLenum cull) const {
    for (const Batch& batch : batches_) {
        if (&batch == &batches_.front()) pass.prepare(shader, vertex_array, cull);
        glMultiDrawElements(GL_TRIANGLES, batch.index_counts.data(), GL_UNSIGNED_INT, batch.byte_offsets.data(),
                            static_cast<GLsizei>(batch.index_counts.size()));
        pass.count(batch.triangles);
    }
}

void VisiblePatches::add(const Scene& scene, std::span<const Patch> patches, const Viewpoint& viewpoint,
                         bool use_solids) {
    const Frustum frustum(viewpoint.clip_from_world, viewpoint.open_near_end);
    for (const Patch& patch : patches) {
        if (!frustum.touches(patch.bounds)) continue;
        if (!use_solids || patch.solid == Solids::none || !viewpoint.is_outside(scene.solids[patch.solid])) {
            others_.add(patch);
        } else if (!patch.faces_away_from(viewpoint.place)) {
            fronts_only_.add(patch);
        }
    }
}

void VisiblePatches::draw(gl::Pass& pass, const gl::Shader& shader, const gl::Handle& vertex_array, GLenum cull) const {
    fronts_only_.draw(pass, shader, vertex_array, GL_BACK);
    others_.draw(pass, shader, vertex_array, cull);
}

std::vector<Patch> nearest_first(std::vector<Patch> patches, const Viewpoint& viewpoint) {
    const glm::vec3 place = viewpoint.place;
    std::ranges::sort(patches, {}, [&](const Patch& patch) {
        const glm::vec3 centre = patch.bounds.centre();
        return viewpoint.place.w == 0 ? -glm::dot(centre, place) : glm::distance(centre, place);
    });
    return patches;
}

}  // namespace shadowlab
