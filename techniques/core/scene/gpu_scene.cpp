#include "core/scene/gpu_scene.hpp"

#include <algorithm>
#include <cstddef>

#include "core/memo.hpp"
#include "core/scene/culling.hpp"

namespace shadowlab {
namespace {

gl::Texture upload(const Image& image) {
    const bool is_color = image.channels == 4;
    gl::Texture texture(
        {.format = static_cast<GLenum>(is_color ? GL_SRGB8_ALPHA8 : GL_R8), .size = image.size, .mipmapped = is_color});
    texture.upload(is_color ? GL_RGBA : GL_RED, GL_UNSIGNED_BYTE, image.bytes.data());
    return texture;
}

}  // namespace

GpuScene::GpuScene(std::shared_ptr<const Scene> scene, GpuScene* previous)
    : scene_(std::move(scene)),
      positions_(scene_->positions),
      vertices_(scene_->vertices),
      indices_(scene_->indices),
      welded_(scene_->welded),
      whole_vertices_(gl::make_vertex_array({{positions_},
                                             {vertices_, 4, GL_FLOAT, offsetof(Vertex, normal)},
                                             {vertices_, 2, GL_FLOAT, offsetof(Vertex, uv)},
                                             {vertices_, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color)}},
                                            indices_)),
      positions_only_(gl::make_vertex_array({{positions_}}, welded_)),
      palette_(Palette::of(*scene_)) {
    touch();
    id_ = version_;
    for (const Part& part : scene_->parts) {
        for (const auto& image : {part.material.color_map.image, part.material.cutout_map.image}) {
            if (image && previous) textures_.insert(previous->textures_.extract(image));
            if (image && !textures_.contains(image)) textures_[image] = upload(*image);
        }
        finest_first_.push_back(&part);
    }
    std::ranges::stable_sort(finest_first_, {}, [](const Part* part) { return part->area / part->count(); });
}

void GpuScene::touch() {
    version_ = next_version();
}

void GpuScene::bind_map(gl::Shader& shader, const std::string& name, const TextureMap& map,
                        gl::Sampling sampling) const {
    sampling.wrap = map.clamped ? GL_CLAMP_TO_EDGE : GL_REPEAT;
    shader.bind(name, textures_.at(map.image), sampling).set(name + "_transform", glm::vec4(map.scale, map.offset));
}

gl::Shader GpuScene::with_cutout(gl::Shader shader, const Material& material) const {
    if (material.cutout_map) bind_map(shader.define("CUTOUT_MAP"), "cutout_map", material.cutout_map, {GL_LINEAR});
    return shader;
}

void GpuScene::draw_surfaces(gl::Pass& pass, const gl::Shader& shader, const Viewpoint& viewpoint) const {
    for (const Part* part : finest_first_) {
        const Material& material = part->material;
        gl::Shader variant = with_cutout(shader, material);
        variant.set("part_paint", paint_of(*part)).define_if(part->has_vertex_colors, "VERTEX_COLORS");
        variant.set("place_in_palette", palette_ ? palette_->place_of(*part) : 0);
        if (palette_) palette_->pass_to(variant);
        if (material.color_map) {
            const gl::Sampling sampling{.filter = GL_LINEAR_MIPMAP_LINEAR, .anisotropic = !pass.device().is_software()};
            bind_map(variant.define("COLOR_MAP"), "color_map", material.color_map, sampling);
        }
        // Sorting breaks up runs of triangles, which pays only where a pixel is dear.
        VisiblePatches visible;
        visible.add(*scene_, material.color_map ? nearest_first(part->patches, viewpoint) : part->patches, viewpoint,
                    true);
        visible.draw(pass, variant, whole_vertices_, GL_NONE);
    }
}

void GpuScene::draw_casters(gl::Pass& pass, const gl::Shader& shader, const Viewpoint& viewpoint,
                            const CasterOptions& options) const {
    const bool use_solids = options.cull != GL_FRONT && !options.normals;
    VisiblePatches opaque;
    std::vector<const Part*> with_holes;
    for (const Part& part : scene_->parts) {
        if (!part.role.casts) continue;
        const bool is_cut = options.cutouts && part.material.cutout_map;
        is_cut ? with_holes.push_back(&part) : opaque.add(*scene_, part.patches, viewpoint, use_solids);
    }
    opaque.draw(pass, shader, options.normals ? whole_vertices_ : positions_only_, options.cull);

    // These read a texture at each texel, so as many as can be are hidden by then.
    for (const Part* part : with_holes) {
        VisiblePatches visible;
        visible.add(*scene_, nearest_first(part->patches, viewpoint), viewpoint, use_solids);
        visible.draw(pass, with_cutout(shader, part->material), whole_vertices_, options.cull);
    }
}

void GpuScene::draw_all_casters(gl::Pass& pass, const gl::Shader& shader) const {
    for (const Part& part : scene_->parts) {
        if (!part.role.casts) continue;
        DrawList list;
        list.add({part.first(), part.count()});
        list.draw(pass, with_cutout(shader, part.material),
                  part.material.cutout_map ? whole_vertices_ : positions_only_, GL_NONE);
    }
}

}  // namespace shadowlab
