#include "core/scene/truth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/model/normals.hpp"
#include "core/parallel.hpp"
#include "core/scene/rays.hpp"

namespace shadowlab {
namespace {

constexpr int tile = 4;  // A bundle of rays covers a square of pixels.
constexpr int first_samples = 8;
constexpr int most_samples = 128;
constexpr int samples_per_round = 40;

void for_each_tile(glm::ivec2 size, const std::function<void(glm::ivec2)>& work) {
    parallel_for((size.y + tile - 1) / tile, [&](size_t row) {
        for (int x = 0; x < size.x; x += tile) work({x, row * tile});
    });
}

/// Calls `work(lane, pixel, index)` for each of a tile's pixels that lies in the picture.
template <class Work>
void for_each_pixel(glm::ivec2 corner, glm::ivec2 size, Work work) {
    for (int lane = 0; lane < tile * tile; ++lane) {
        const glm::ivec2 pixel = corner + glm::ivec2(lane % tile, lane / tile);
        if (pixel.x < size.x && pixel.y < size.y) work(lane, pixel, static_cast<size_t>(pixel.y) * size.x + pixel.x);
    }
}

Sight::Point describe_hit(const Scene& scene, const Ray& ray, const Hit& hit) {
    const auto [a, b, c] = scene.triangle(hit.triangle);
    glm::dvec3 normal = unit_or_zero(scene.area_vector(hit.triangle));
    if (glm::dot(normal, glm::dvec3(ray.direction)) > 0) normal = -normal;

    // Embree's t is a float's worth off, so the point is put back on the triangle's plane before it is lifted.
    const glm::dvec3 travelled = glm::dvec3(ray.direction) * double{hit.t};
    const glm::dvec3 point = glm::dvec3(ray.origin) + travelled;
    const double height = glm::dot(point - glm::dvec3(a), normal);
    const glm::dvec3 magnitude = glm::max(glm::abs(a), glm::max(glm::abs(b), glm::abs(c)));
    const double least_a_float_can_tell = 4e-7 * glm::dot(magnitude, glm::abs(normal));
    const double lift = std::max(ray_lift * glm::length(travelled), least_a_float_can_tell);
    return {hit.t, normal, point + normal * (lift - height)};
}

/// Sobol's first two dimensions, as fractions of 2^32: every power-of-two run of them covers the square evenly.
glm::uvec2 sobol(uint32_t index) {
    glm::uvec2 point(0);
    for (glm::uvec2 step(1U << 31); index != 0; index >>= 1, step = {step.x >> 1, step.y ^ step.y >> 1}) {
        if (index & 1) point ^= step;
    }
    return point;
}

/// A point of the unit disc. Each pixel shifts the pattern, so that between them neighbours miss no thin blocker.
glm::vec2 disc_sample(glm::uvec2 square_point, glm::ivec2 pixel) {
    const glm::uvec2 shift = glm::uvec2(0xC13FA9A9U, 0x91E10DA5U) * glm::uvec2(pixel.x + 7 * pixel.y);
    const glm::vec2 u = glm::vec2(square_point + shift) * 0x1p-32F;
    const float angle = 2 * std::numbers::pi_v<float> * u.y;
    return std::sqrt(u.x) * glm::vec2(std::cos(angle), std::sin(angle));
}

/// The rays from one point to a light's disc, which is turned to face it.
struct Fan {
    Ray central;
    glm::vec3 right{0};
    glm::vec3 up{0};

    Fan() = default;
    Fan(glm::vec3 origin, glm::vec4 place, float radius) : central(ray_to_light(origin, place)) {
        if (radius == 0) return;
        const glm::mat3 frame = frame_along(unit_or_zero(central.direction));
        right = frame[0] * radius;
        up = frame[1] * radius;
    }

    Ray toward(glm::vec2 on_disc) const {
        return {central.origin, central.direction + right * on_disc.x + up * on_disc.y, 0, central.end};
    }
};

}  // namespace

Sight trace_sight(const Scene& scene, const Camera& camera) {
    Sight sight{camera, std::vector<Sight::Point>(static_cast<size_t>(camera.size.x) * camera.size.y)};
    const Rays& rays = scene.rays();
    for_each_tile(camera.size, [&](glm::ivec2 corner) {
        Rays::Bundle<Ray> bundle;
        for_each_pixel(corner, camera.size, [&](int lane, glm::ivec2 pixel, size_t) {
            bundle[lane] = {camera.eye, camera.ray(camera.pixel_centre(pixel)), camera.near_plane, camera.far_plane};
        });
        const Rays::Bundle<Hit> hits = rays.first_hits(bundle);
        for_each_pixel(corner, camera.size, [&](int lane, glm::ivec2, size_t index) {
            const bool receives = hits[lane].part >= 0 && scene.parts[hits[lane].part].role.receives;
            if (receives) sight.points[index] = describe_hit(scene, bundle[lane], hits[lane]);
        });
    });
    return sight;
}

ShadowTrace::ShadowTrace(const Scene& scene, std::shared_ptr<const Sight> sight, const Light& light)
    : scene_(scene),
      sight_(std::move(sight)),
      light_(light),
      samples_(sight_->points.size()),
      lit_samples_(samples_.size()) {
    wanted_.reserve(samples_.size());
    for (const Sight::Point& point : sight_->points) wanted_.push_back(light.shadows && point.depth > 0);
}

Truth ShadowTrace::refine(const std::function<bool()>& cancelled) {
    const bool is_hard = light_.size == 0;
    const int soft_samples = samples_done_ == 0 ? first_samples : samples_per_round;
    const int samples = is_hard ? 1 : soft_samples;
    if (samples_done_ == first_samples) find_penumbrae();
    for_each_tile(sight_->camera.size, [&](glm::ivec2 corner) {
        if (!cancelled()) trace_tile(corner, samples);
    });
    samples_done_ += samples;

    Truth truth{sight_, std::vector(samples_.size(), 1.0F),
                is_hard ? 1 : static_cast<float>(samples_done_) / most_samples};
    for (size_t i = 0; i < samples_.size(); ++i) {
        if (samples_[i] > 0)
            truth.visibility[i] = static_cast<float>(lit_samples_[i]) / static_cast<float>(samples_[i]);
    }
    return truth;
}

/// A pixel needs no more rays if those of its own and the eight surrounding tiles all agreed.
void ShadowTrace::find_penumbrae() {
    const glm::ivec2 size = sight_->camera.size;
    const int stride = size.x / tile + 3;
    const auto cell = [&](glm::ivec2 corner) { return (corner.y / tile + 1) * stride + corner.x / tile + 1; };
    constexpr uint8_t saw_light = 1;
    constexpr uint8_t saw_shadow = 2;
    std::vector<uint8_t> seen(static_cast<size_t>(stride) * (size.y / tile + 3));
    for_each_tile(size, [&](glm::ivec2 corner) {
        for_each_pixel(corner, size, [&](int, glm::ivec2, size_t i) {
            seen[cell(corner)] |=
                (lit_samples_[i] > 0 ? saw_light : 0) | (lit_samples_[i] < samples_[i] ? saw_shadow : 0);
        });
    });
    for_each_tile(size, [&](glm::ivec2 corner) {
        uint8_t around = 0;
        for (int i = 0; i < 9; ++i) around |= seen[cell(corner) + (i / 3 - 1) * stride + i % 3 - 1];
        if (around != (saw_light | saw_shadow))
            for_each_pixel(corner, size, [&](int, glm::ivec2, size_t i) { wanted_[i] = 0; });
    });
}

void ShadowTrace::trace_tile(glm::ivec2 corner, int samples) {
    const glm::ivec2 size = sight_->camera.size;
    const glm::vec4 place = light_.place();
    const float radius = light_.radius();
    Rays::Bundle<Fan> fans;
    bool any = false;
    for_each_pixel(corner, size, [&](int lane, glm::ivec2, size_t i) {
        if (wanted_[i]) fans[lane] = Fan(sight_->points[i].origin, place, radius), any = true;
    });

    for (int sample = 0; any && sample < samples; ++sample) {
        const glm::uvec2 square_point = sobol(samples_done_ + sample);
        Rays::Bundle<Ray> bundle;
        for_each_pixel(corner, size, [&](int lane, glm::ivec2 pixel, size_t) {
            bundle[lane] = radius > 0 ? fans[lane].toward(disc_sample(square_point, pixel)) : fans[lane].central;
        });
        const Rays::Bundle<bool> blocked = scene_.rays().blocked(bundle);
        for_each_pixel(corner, size, [&](int lane, glm::ivec2, size_t i) {
            samples_[i] += wanted_[i];
            lit_samples_[i] += wanted_[i] && !blocked[lane] ? 1 : 0;
        });
    }
}

}  // namespace shadowlab
