#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "core/model/mesh.hpp"
#include "core/scene/light.hpp"

namespace shadowlab {

class Rays;

/// The part that an object plays.
struct Role {
    bool casts = true;
    bool receives = true;

    bool operator==(const Role&) const = default;
};

struct Placement {
    std::shared_ptr<const Mesh> mesh;
    glm::dmat4 world_from_mesh{1};
    std::optional<glm::vec3> color;  ///< Takes the place of its materials' colours.
    Role role;

    bool operator==(const Placement&) const = default;
};

/// A cluster, where it stands in the scene.
struct Patch {
    uint32_t first = 0;  ///< In triangles.
    uint32_t count = 0;
    int solid = Solids::none;
    float area = 0;
    Bounds bounds;
    glm::vec3 facing{0};  ///< The mean of its normals,
    float spread = 1;     ///< and the sine of the widest angle from that.

    /// Whether every triangle has its back to a homogeneous point.
    bool faces_away_from(glm::vec4 place) const;
};

/// The triangles of one object that share a material.
struct Part {
    Material material;
    Role role;
    bool has_vertex_colors = false;
    std::vector<Patch> patches;
    double area = 0;

    uint32_t first() const { return patches.front().first; }
    uint32_t count() const { return patches.back().first + patches.back().count - first(); }
};

/// Every object's triangles in one coordinate system, so that no technique deals with model matrices or mirroring.
/// It never changes: moving an object makes a new one.
struct Scene : Geometry {
    explicit Scene(const std::vector<Placement>& placements);

    glm::dvec3 origin{0};  ///< The centre of everything, in the scene file's coordinates. Positions start here.
    std::vector<Part> parts;
    std::vector<Bounds> solids;
    Bounds bounds;
    Bounds caster_bounds;
    Bounds receiver_bounds;
    float brightness = 0;  ///< The mean reflectance of its surfaces.

    /// Calls `visit(patch)` for each patch of the parts that play a role, such as `&Role::casts`.
    template <class Visit>
    void for_each_patch(bool Role::*role, Visit visit) const {
        for (const Part& part : parts) {
            if (!(part.role.*role)) continue;
            for (const Patch& patch : part.patches) visit(patch);
        }
    }

    /// The same, with `visit(triangle, patch)`.
    template <class Visit>
    void for_each_triangle(bool Role::*role, Visit visit) const {
        for_each_patch(role, [&](const Patch& patch) {
            for (size_t i = patch.first; i < patch.first + patch.count; ++i) visit(i, patch);
        });
    }

    /// What is worth looking at: the casters, if there are any.
    const Bounds& subject() const { return caster_bounds.empty() ? bounds : caster_bounds; }

    std::vector<const Patch*> casters() const;
    Light localise(Light light) const;
    bool has_cutout_casters() const;

    /// Built on first use, which is never on the window's thread.
    const Rays& rays() const;

private:
    void reserve_for(const std::vector<Placement>& placements);
    void add_vertices(const Placement& placement);
    void add_parts(const Placement& placement, uint32_t first_triangle);
    void measure_patches();

    mutable std::once_flag rays_built_;
    mutable std::shared_ptr<const Rays> rays_;
};

/// The box around what is placed, in the scene file's coordinates.
Box<double> bounds_of(const Placement& placement);

}  // namespace shadowlab
