#include "core/model/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <utility>

#include "core/model/clusters.hpp"
#include "core/model/normals.hpp"

namespace shadowlab {
namespace {

/// The soup's triangles over welded float positions.
struct Outline {
    glm::dvec3 origin{0};
    std::vector<glm::vec3> positions;
    std::vector<uint32_t> welded;
};

Outline make_outline(const Soup& soup) {
    Box<double> bounds;
    for (const Soup::Triangle& triangle : soup.triangles) {
        for (const Soup::Corner& corner : triangle.corners) bounds.add(soup.positions[corner.position]);
    }
    Outline outline{.origin = bounds.centre()};
    outline.positions.reserve(soup.positions.size());
    // Adding zero turns -0 into 0, which welding would tell apart.
    for (const glm::dvec3& position : soup.positions)
        outline.positions.push_back(glm::vec3(position - outline.origin) + 0.0F);

    const std::vector<uint32_t> first_alike = weld(outline.positions);
    outline.welded.reserve(3 * soup.triangles.size());
    for (const Soup::Triangle& triangle : soup.triangles) {
        for (const Soup::Corner& corner : triangle.corners) outline.welded.push_back(first_alike[corner.position]);
    }
    return outline;
}

std::vector<glm::vec3> face_normals_of(const Soup& soup) {
    std::vector<glm::vec3> normals;
    normals.reserve(soup.triangles.size());
    for (const Soup::Triangle& triangle : soup.triangles) {
        const auto point = [&](int i) { return soup.positions[triangle.corners[i].position]; };
        normals.push_back(unit_or_zero(glm::cross(point(1) - point(0), point(2) - point(0))));
    }
    return normals;
}

/// They are yet to be told their solids.
std::vector<Facet> make_facets(const Soup& soup, const Outline& outline, const std::vector<glm::vec3>& face_normals) {
    std::vector<Facet> facets;
    facets.reserve(soup.triangles.size());
    for (uint32_t i = 0; i < soup.triangles.size(); ++i) {
        const auto point = [&](int corner) { return outline.positions[outline.welded[i * 3 + corner]]; };
        facets.push_back(
            {i, soup.triangles[i].material, Solids::none, (point(0) + point(1) + point(2)) / 3.0F, face_normals[i]});
    }
    return facets;
}

Vertex make_vertex(const Soup& soup, const Soup::Corner& corner, glm::vec3 normal) {
    Vertex vertex{.normal = normal};
    if (corner.uv != Soup::absent && std::isfinite(glm::length(soup.uvs[corner.uv]))) vertex.uv = soup.uvs[corner.uv];
    if (!soup.colors.empty())
        vertex.color = glm::vec4(glm::clamp(soup.colors[corner.position], 0.0F, 1.0F), 1) * 255.0F + 0.5F;
    return vertex;
}

/// Gives corners that are alike one vertex, numbered in the order of drawing.
class VertexPool {
public:
    VertexPool(Mesh& mesh, const Outline& outline) : mesh_(mesh), outline_(outline), at_(outline.positions.size()) {
        mesh.indices.reserve(outline.welded.size());
        mesh.welded.reserve(outline.welded.size());
        mesh.positions.reserve(2 * at_.size());  // Hard edges and seams seldom need more.
        mesh.vertices.reserve(2 * at_.size());
    }

    void add_corner(uint32_t position, const Vertex& vertex) {
        Chain& chain = at_[position];
        uint32_t index = find(chain.latest, vertex);
        if (index == none) {
            index = static_cast<uint32_t>(mesh_.vertices.size());
            mesh_.positions.push_back(outline_.positions[position]);
            mesh_.vertices.push_back(vertex);
            earlier_.push_back(std::exchange(chain.latest, index));
            if (chain.first == none) chain.first = index;
        }
        mesh_.indices.push_back(index);
        mesh_.welded.push_back(chain.first);
    }

private:
    static constexpr uint32_t none = ~0U;

    /// The vertices at one position.
    struct Chain {
        uint32_t first = none;
        uint32_t latest = none;
    };

    /// It gives up after a few, or the tip of a huge fan would take quadratic time.
    uint32_t find(uint32_t index, const Vertex& vertex) const {
        for (int tried = 0; index != none && tried < 16; ++tried, index = earlier_[index]) {
            if (mesh_.vertices[index] == vertex) return index;
        }
        return none;
    }

    Mesh& mesh_;
    const Outline& outline_;
    std::vector<Chain> at_;
    std::vector<uint32_t> earlier_;  ///< For each vertex, the one before it in its chain.
};

void index_corners(Mesh& mesh, const Soup& soup, const Outline& outline, const std::vector<Facet>& facets,
                   CornerNormals& normals) {
    VertexPool pool(mesh, outline);
    for (const Facet& facet : facets) {
        for (size_t i = 0; i < 3; ++i) {
            const size_t corner = size_t{3} * facet.triangle + i;
            pool.add_corner(outline.welded[corner],
                            make_vertex(soup, soup.triangles[facet.triangle].corners[i], normals.at(corner)));
        }
    }
}

void measure_bends(Mesh& mesh, const std::vector<Facet>& facets) {
    for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        Vertex& vertex = mesh.vertices[mesh.indices[corner]];
        vertex.bend = std::max(vertex.bend, glm::length(glm::cross(vertex.normal, facets[corner / 3].normal)));
    }
}

}  // namespace

Mesh make_mesh(Soup soup, const Progress& progress) {
    const Outline outline = make_outline(soup);
    auto finding = std::async(std::launch::async, [&] {
        return find_solids(outline.welded, outline.positions, [&](size_t triangle) {
            return static_cast<bool>(soup.materials[soup.triangles[triangle].material].cutout_map);
        });
    });
    const std::vector<glm::vec3> face_normals = face_normals_of(soup);
    CornerNormals normals(soup, outline.welded, face_normals);
    std::vector<Facet> facets = make_facets(soup, outline, face_normals);
    const Solids solids = finding.get();
    for (Facet& facet : facets) facet.solid = solids.of_triangle[facet.triangle];
    progress(0.3);

    Mesh mesh;
    mesh.origin = outline.origin;
    mesh.clusters = sort_into_clusters(facets);
    progress(0.6);
    index_corners(mesh, soup, outline, facets, normals);
    measure_bends(mesh, facets);
    mesh.solid_count = solids.count;
    mesh.open_edges = solids.open_edges;
    mesh.has_vertex_colors = !soup.colors.empty();
    mesh.materials = std::move(soup.materials);
    mesh.warnings = std::move(soup.warnings);
    return mesh;
}

Mesh make_ground() {
    return make_mesh({.positions = {{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1}, {1, 0, -1}},
                      .triangles = {{.corners = {{{0}, {1}, {2}}}}, {.corners = {{{0}, {2}, {3}}}}},
                      .materials = {{.name = "ground", .color = {0.46F, 0.45F, 0.41F}}}});
}

}  // namespace shadowlab
