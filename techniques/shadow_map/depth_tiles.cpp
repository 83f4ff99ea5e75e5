#include "shadow_map/depth_tiles.hpp"

#include <algorithm>

namespace shadowlab::maps {
namespace {

constexpr int tile_side = 16;

}  // namespace

void DepthTiles::reduce(Context& context) {
    const Surfaces& surfaces = context.camera_surfaces();
    if (!reduced_.is_stale(surfaces.version)) return;
    camera_ = context.camera;
    texture_.reshape({GL_RG32F, (camera_.size + tile_side - 1) / tile_side});

    gl::Shader shader("shadow_map/depth_tiles.glsl");
    surfaces.pass_to(shader.define("TILE_SIDE", std::to_string(tile_side)));
    gl::Pass pass(context.device, "depth reduction", {&texture_});
    pass.fill(shader);
    tiles_ = texture_.read<glm::vec2>(GL_RG, GL_FLOAT);

    range_ = {camera_.far_plane, camera_.near_plane};
    for (const glm::vec2 tile : tiles_) range_ = {std::min(range_.x, tile.x), std::max(range_.y, tile.y)};
    range_.y = std::max(range_.x, range_.y) * 1.001F;  // The picture may be all sky, or one wall seen head on.
}

Bounds DepthTiles::outline(const glm::mat3& axes, glm::vec2 slice) const {
    // Along `axes`, the rays through a tile are those through its centre, give or take `spread`.
    const glm::vec2 step = glm::vec2(2 * tile_side) / glm::vec2(camera_.size);
    const glm::vec3 eye = camera_.eye * axes;
    const glm::vec3 first_ray = camera_.ray(step / 2.0F - 1.0F) * axes;
    const glm::vec3 across = (camera_.ray({step.x, 0}) - camera_.forward()) * axes;
    const glm::vec3 up = (camera_.ray({0, step.y}) - camera_.forward()) * axes;
    const glm::vec3 spread = (glm::abs(across) + glm::abs(up)) / 2.0F;

    Bounds bounds;
    for (int i = 0; i < std::ssize(tiles_); ++i) {
        const glm::vec2 depths(std::max(tiles_[i].x, slice.x), std::min(tiles_[i].y, slice.y));
        if (depths.x > depths.y) continue;
        const glm::vec2 tile(i % texture_.size().x, i / texture_.size().x);
        const glm::vec3 ray = first_ray + across * tile.x + up * tile.y;
        for (const float depth : {depths.x, depths.y})
            bounds.add({eye + (ray - spread) * depth, eye + (ray + spread) * depth});
    }
    return bounds;
}

}  // namespace shadowlab::maps
