#include "core/scene/rays.hpp"

#if EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <vector>

#include "core/error.hpp"
#include "core/scene/scene.hpp"

namespace shadowlab {
namespace {

constexpr size_t lanes = std::tuple_size_v<Rays::Bundle<Ray>>;

struct alignas(64) ActiveLanes {
    std::array<int, lanes> flags{};
};

#if EMBREE_MAJOR >= 4
void intersect(const ActiveLanes& active, RTCScene scene, RTCRayHit16& rays) {
    rtcIntersect16(active.flags.data(), scene, &rays);
}
void occlude(const ActiveLanes& active, RTCScene scene, RTCRay16& rays) {
    rtcOccluded16(active.flags.data(), scene, &rays);
}
#else
RTCIntersectContext coherent_context() {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    context.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
    return context;
}
void intersect(const ActiveLanes& active, RTCScene scene, RTCRayHit16& rays) {
    RTCIntersectContext context = coherent_context();
    rtcIntersect16(active.flags.data(), scene, &context, &rays);
}
void occlude(const ActiveLanes& active, RTCScene scene, RTCRay16& rays) {
    RTCIntersectContext context = coherent_context();
    rtcOccluded16(active.flags.data(), scene, &context, &rays);
}
#endif

ActiveLanes pack(const Rays::Bundle<Ray>& rays, RTCRay16& packet) {
    ActiveLanes active;
    for (size_t i = 0; i < lanes; ++i) {
        const Ray& ray = rays[i];
        active.flags[i] = ray.end >= ray.start ? -1 : 0;
        packet.org_x[i] = ray.origin.x, packet.org_y[i] = ray.origin.y, packet.org_z[i] = ray.origin.z;
        packet.dir_x[i] = ray.direction.x, packet.dir_y[i] = ray.direction.y, packet.dir_z[i] = ray.direction.z;
        packet.tnear[i] = ray.start, packet.tfar[i] = ray.end;
        packet.time[i] = 0, packet.mask[i] = ~0U, packet.flags[i] = 0;
    }
    return active;
}

/// Embree calls this for each hit on a part with cut-outs.
void pass_through_holes(const RTCFilterFunctionNArguments* hits) {
    const auto& scene = *static_cast<const Scene*>(hits->geometryUserPtr);
    for (unsigned i = 0; i < hits->N; ++i) {
        if (hits->valid[i] == 0) continue;
        const Part& part = scene.parts[RTCHitN_geomID(hits->hit, hits->N, i)];
        const size_t triangle = part.first() + RTCHitN_primID(hits->hit, hits->N, i);
        const auto uv = [&](size_t corner) { return scene.vertices[scene.indices[3 * triangle + corner]].uv; };
        const float u = RTCHitN_u(hits->hit, hits->N, i);
        const float v = RTCHitN_v(hits->hit, hits->N, i);
        if (part.material.is_cut_away((1 - u - v) * uv(0) + u * uv(1) + v * uv(2))) hits->valid[i] = 0;
    }
}

void pass_through_all(const RTCFilterFunctionNArguments* hits) {
    std::fill_n(hits->valid, hits->N, 0);
}

RTCGeometry make_geometry(RTCDevice device, const Scene& scene, const Part& part) {
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, scene.positions.data(), 0,
                               sizeof(glm::vec3), scene.vertices.size());
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, scene.indices.data(),
                               sizeof(glm::uvec3) * part.first(), sizeof(glm::uvec3), part.count());
    rtcSetGeometryUserData(geometry, const_cast<Scene*>(&scene));
    const RTCFilterFunctionN holes = part.material.cutout_map ? pass_through_holes : nullptr;
    rtcSetGeometryIntersectFilterFunction(geometry, holes);
    rtcSetGeometryOccludedFilterFunction(geometry, part.role.casts ? holes : pass_through_all);
    rtcCommitGeometry(geometry);
    return geometry;
}

}  // namespace

struct Rays::Embree {
    std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> device{rtcNewDevice(nullptr), rtcReleaseDevice};
    std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene{rtcNewScene(device.get()), rtcReleaseScene};
    std::vector<uint32_t> first_triangles;
};

Rays::Rays(const Scene& scene) : embree_(std::make_unique<Embree>()) {
    rtcSetSceneFlags(embree_->scene.get(), RTC_SCENE_FLAG_ROBUST);  // No ray slips between neighbouring triangles.
    for (unsigned id = 0; id < scene.parts.size(); ++id) {
        RTCGeometry geometry = make_geometry(embree_->device.get(), scene, scene.parts[id]);
        rtcAttachGeometryByID(embree_->scene.get(), geometry, id);
        rtcReleaseGeometry(geometry);
        embree_->first_triangles.push_back(scene.parts[id].first());
    }
    rtcCommitScene(embree_->scene.get());
    const RTCError error = rtcGetDeviceError(embree_->device.get());
    if (error != RTC_ERROR_NONE) throw Error("Embree could not prepare the scene (error {})", static_cast<int>(error));
}

Rays::~Rays() = default;

Rays::Bundle<Hit> Rays::first_hits(const Bundle<Ray>& rays) const {
    RTCRayHit16 packet;
    std::fill_n(packet.hit.geomID, lanes, RTC_INVALID_GEOMETRY_ID);
    intersect(pack(rays, packet.ray), embree_->scene.get(), packet);

    Bundle<Hit> hits;
    for (size_t i = 0; i < lanes; ++i) {
        const unsigned part = packet.hit.geomID[i];
        if (part == RTC_INVALID_GEOMETRY_ID) continue;
        hits[i] = {static_cast<int>(part), embree_->first_triangles[part] + packet.hit.primID[i], packet.ray.tfar[i]};
    }
    return hits;
}

Rays::Bundle<bool> Rays::blocked(const Bundle<Ray>& rays) const {
    RTCRay16 packet;
    occlude(pack(rays, packet), embree_->scene.get(), packet);

    Bundle<bool> result{};
    for (size_t i = 0; i < lanes; ++i) result[i] = packet.tfar[i] < rays[i].end;  // Embree marks a hit with -infinity.
    return result;
}

}  // namespace shadowlab
