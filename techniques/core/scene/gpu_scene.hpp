#pragma once

#include <map>
#include <memory>
#include <vector>

#include "core/gl/buffer.hpp"
#include "core/gl/pass.hpp"
#include "core/scene/palette.hpp"
#include "core/scene/scene.hpp"
#include "core/scene/viewpoint.hpp"

namespace shadowlab {

struct CasterOptions {
    GLenum cull = GL_NONE;
    bool cutouts = true;
    bool normals = false;  ///< The shader moves vertices by their normals, so solids may show their backs.

    bool operator==(const CasterOptions&) const = default;
};

/// A scene's triangles and textures on the GPU. It draws only the patches that a viewpoint can see.
class GpuScene {
public:
    /// Takes over the textures of `previous` that are still in use.
    GpuScene(std::shared_ptr<const Scene> scene, GpuScene* previous);

    /// For a `Memo` of what is worked out once for a scene.
    size_t id() const { return id_; }

    /// For a `Memo` of what is drawn from it.
    size_t version() const { return version_; }

    /// Makes all that was drawn from it count as stale.
    void touch();
    bool has_been_touched() const { return version_ != id_; }

    /// Draws every part with its material, as glsl/frame/surfaces.glsl reads it.
    void draw_surfaces(gl::Pass& pass, const gl::Shader& shader, const Viewpoint& viewpoint) const;

    /// Draws what casts shadows, for a shader that includes common/caster.glsl.
    void draw_casters(gl::Pass& pass, const gl::Shader& shader, const Viewpoint& viewpoint,
                      const CasterOptions& options = {}) const;

    /// The same without culling, for a shader that moves them where culling cannot follow.
    void draw_all_casters(gl::Pass& pass, const gl::Shader& shader) const;

    const gl::Buffer& positions() const { return positions_; }

    /// Null if the scene has none.
    const std::shared_ptr<const Palette>& palette() const { return palette_; }

private:
    void bind_map(gl::Shader& shader, const std::string& name, const TextureMap& map, gl::Sampling sampling) const;
    gl::Shader with_cutout(gl::Shader shader, const Material& material) const;

    std::shared_ptr<const Scene> scene_;
    size_t id_ = 0;
    size_t version_ = 0;
    gl::Buffer positions_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    gl::Buffer welded_;
    gl::Handle whole_vertices_;
    gl::Handle positions_only_;
    std::shared_ptr<const Palette> palette_;
    std::map<std::shared_ptr<const Image>, gl::Texture> textures_;

    /// Details tend to stand before walls and floors, whose hidden pixels are then never shaded.
    std::vector<const Part*> finest_first_;
};

}  // namespace shadowlab
