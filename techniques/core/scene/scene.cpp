#include "core/scene/scene.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/model/normals.hpp"
#include "core/parallel.hpp"
#include "core/scene/rays.hpp"
#include "core/text.hpp"

namespace shadowlab {
namespace {

void measure(Patch& patch, const Geometry& geometry) {
    std::vector<glm::vec3> normals;
    normals.reserve(patch.count);
    glm::dvec3 sum(0);
    for (size_t i = patch.first; i < patch.first + patch.count; ++i) {
        for (const glm::vec3& corner : geometry.triangle(i)) patch.bounds.add(corner);
        const glm::dvec3 area = geometry.area_vector(i);
        const glm::vec3 normal = unit_or_zero(area);
        patch.area += static_cast<float>(glm::length(area));
        if (normal != glm::vec3(0)) normals.push_back(normal);
        sum += normal;
    }
    patch.facing = unit_or_zero(sum);
    float cosine = 1;
    for (const glm::vec3& normal : normals) cosine = std::min(cosine, glm::dot(normal, patch.facing));
    patch.spread = cosine > 0 ? std::sqrt(1 - cosine * cosine) : 2;
}

float mean_brightness(const std::vector<Part>& parts) {
    glm::dvec2 sums(0, 1e-300);  // Of reflected area, and of area.
    for (const Part& part : parts) sums += glm::dvec2(part.material.brightness(), 1) * part.area;
    return static_cast<float>(sums.x / sums.y);
}

void check_count(const std::vector<Placement>& placements) {
    size_t triangles = 0;
    for (const Placement& placement : placements) triangles += placement.mesh->triangle_count();
    if (triangles > limits::triangles) {
        throw Error("the scene has {} triangles, and the limit is {}", format_count(triangles),
                    format_count(limits::triangles));
    }
    if (triangles == 0) throw Error("the scene has nothing in it");
}

void check_size(const Box<double>& bounds) {
    if (bounds.radius() > limits::coordinate || bounds.radius() < 1 / limits::coordinate) {
        throw Error("the scene is {:g} across, and must be from {:g} to {:g}", 2 * bounds.radius(),
                    2 / limits::coordinate, 2 * limits::coordinate);
    }
}

}  // namespace

bool Patch::faces_away_from(glm::vec4 place) const {
    const glm::vec3 away = bounds.centre() * place.w - glm::vec3(place);
    return glm::dot(away, facing) > spread * glm::length(away) + 2 * bounds.radius() * place.w;
}

Box<double> bounds_of(const Placement& placement) {
    const glm::dmat4 world_from_local = glm::translate(placement.world_from_mesh, placement.mesh->origin);
    Box<double> bounds;
    for (const glm::vec3& position : placement.mesh->positions) bounds.add(world_from_local * glm::dvec4(position, 1));
    return bounds;
}

Scene::Scene(const std::vector<Placement>& placements) {
    check_count(placements);
    Box<double> everything;
    for (const Placement& placement : placements) everything.add(bounds_of(placement));
    check_size(everything);
    origin = everything.centre();
    reserve_for(placements);
    for (const Placement& placement : placements) {
        const auto first_triangle = static_cast<uint32_t>(triangle_count());
        add_vertices(placement);
        add_parts(placement, first_triangle);
    }
    measure_patches();
    brightness = mean_brightness(parts);
    positions.emplace_back(positions.back());  // Embree reads four floats for the last vertex too.
}

void Scene::reserve_for(const std::vector<Placement>& placements) {
    size_t corners = 0;
    size_t points = 1;
    for (const Placement& placement : placements) {
        corners += placement.mesh->indices.size();
        points += placement.mesh->positions.size();
    }
    indices.reserve(corners);
    welded.reserve(corners);
    positions.reserve(points);
    vertices.reserve(points);
}

void Scene::add_vertices(const Placement& placement) {
    const Mesh& mesh = *placement.mesh;
    const glm::dmat3 linear(placement.world_from_mesh);
    const glm::dvec3 shift = glm::dvec3(placement.world_from_mesh * glm::dvec4(mesh.origin, 1)) - origin;
    const glm::dmat3 for_normals = glm::inverse(glm::transpose(linear));

    // A mirror turns triangles inside out; swapping two corners turns them back.
    const bool mirrored = glm::determinant(linear) < 0;
    const auto first_vertex = static_cast<uint32_t>(positions.size());
    for (size_t i = 0; i < mesh.indices.size(); ++i) {
        const size_t corner = mirrored ? i - i % 3 + (3 - i % 3) % 3 : i;
        indices.push_back(first_vertex + mesh.indices[corner]);
        welded.push_back(first_vertex + mesh.welded[corner]);
    }
    for (const glm::vec3& position : mesh.positions) positions.emplace_back(linear * glm::dvec3(position) + shift);
    for (Vertex vertex : mesh.vertices) {
        vertex.normal = unit_or_zero(for_normals * glm::dvec3(vertex.normal));
        vertices.push_back(vertex);
    }
}

void Scene::add_parts(const Placement& placement, uint32_t first_triangle) {
    const Mesh& mesh = *placement.mesh;
    const auto first_solid = static_cast<int>(solids.size());
    solids.resize(solids.size() + mesh.solid_count);

    int material = -1;
    for (const Cluster& cluster : mesh.clusters) {
        if (std::exchange(material, cluster.material) != cluster.material) {
            parts.push_back({mesh.materials[material], placement.role, mesh.has_vertex_colors});
            if (placement.color) parts.back().material.color = *placement.color;
        }
        const int solid = cluster.solid == Solids::none ? Solids::none : first_solid + cluster.solid;
        parts.back().patches.push_back({first_triangle + cluster.first, cluster.count, solid});
    }
}

void Scene::measure_patches() {
    std::vector<Patch*> all;
    for (Part& part : parts) {
        for (Patch& patch : part.patches) all.push_back(&patch);
    }
    parallel_for(all.size(), [&](size_t i) { measure(*all[i], *this); });

    for (Part& part : parts) {
        for (const Patch& patch : part.patches) {
            part.area += patch.area;
            bounds.add(patch.bounds);
            if (patch.solid != Solids::none) solids[patch.solid].add(patch.bounds);
            if (part.role.casts) caster_bounds.add(patch.bounds);
            if (part.role.receives) receiver_bounds.add(patch.bounds);
        }
    }
}

std::vector<const Patch*> Scene::casters() const {
    std::vector<const Patch*> patches;
    for_each_patch(&Role::casts, [&](const Patch& patch) { patches.push_back(&patch); });
    return patches;
}

Light Scene::localise(Light light) const {
    light.position = light.is_sun() ? glm::dvec3(0) : light.position - origin;
    return light;
}

bool Scene::has_cutout_casters() const {
    return std::ranges::any_of(parts, [](const Part& part) { return part.role.casts && part.material.cutout_map; });
}

const Rays& Scene::rays() const {
    std::call_once(rays_built_, [this] { rays_ = std::make_shared<const Rays>(*this); });
    return *rays_;
}

}  // namespace shadowlab
