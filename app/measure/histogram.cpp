#include "measure/histogram.hpp"

#include <algorithm>

namespace shadowlab {

Histogram depth_histogram(const Surfaces& surfaces) {
    constexpr size_t bins = 96;
    const Camera& camera = surfaces.camera;
    std::vector<float> depths = surfaces.depth.read<float>(GL_DEPTH_COMPONENT, GL_FLOAT);
    std::erase(depths, 0.0F);
    if (depths.empty()) return {{0, camera.far_plane}, std::vector(bins, 0.0F)};

    for (float& depth : depths) depth = camera.depth_of(depth);
    Histogram histogram{{0, 1.001F * std::ranges::max(depths)}, std::vector(bins, 0.0F)};
    for (const float depth : depths) ++histogram.shares[static_cast<size_t>(depth / histogram.range.y * bins)];
    const float fullest = std::ranges::max(histogram.shares);
    for (float& share : histogram.shares) share /= fullest;
    return histogram;
}

}  // namespace shadowlab
