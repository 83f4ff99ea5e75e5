// Choosing the patches that need drawing, and drawing them in few calls.
#pragma once

#include <span>
#include <vector>

#include "core/gl/pass.hpp"
#include "core/scene/scene.hpp"
#include "core/scene/viewpoint.hpp"

namespace shadowlab {

/// Runs of triangles, in the form that `glMultiDrawElements` takes.
class DrawList {
public:
    void add(const Patch& patch);

    /// Does nothing if it is empty.
    void draw(gl::Pass& pass, const gl::Shader& shader, const gl::Handle& vertex_array, GLenum cull) const;

private:
    struct Batch {
        std::vector<GLsizei> index_counts;
        std::vector<const void*> byte_offsets;
        size_t triangles = 0;
    };

    std::vector<Batch> batches_;
    uint32_t end_ = 0;
};

/// The patches that a viewpoint can see. Of a solid seen from outside only the front faces can show, so its back
/// faces are culled whatever was asked for, and whole patches of them never reach the GPU.
class VisiblePatches {
public:
    void add(const Scene& scene, std::span<const Patch> patches, const Viewpoint& viewpoint, bool use_solids);
    void draw(gl::Pass& pass, const gl::Shader& shader, const gl::Handle& vertex_array, GLenum cull) const;

private:
    DrawList fronts_only_;
    DrawList others_;
};

/// In this order the depth test rejects most hidden pixels before they are shaded.
std::vector<Patch> nearest_first(std::vector<Patch> patches, const Viewpoint& viewpoint);

}  // namespace shadowlab
