// Puts the runs of an OBJ file together, in order: indices are resolved, faces cut up and materials found.
#include "core/model/obj_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <thread>

#include "core/limits.hpp"
#include "core/model/mtl_file.hpp"
#include "core/model/obj_run.hpp"
#include "core/model/polygon.hpp"
#include "core/model/statements.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"

namespace shadowlab {
namespace {

/// OBJ counts from 1, or back from the end with a negative number.
int resolve_index(int index, int count) {
    const int resolved = index > 0 ? index - 1 : count + index;
    return resolved >= 0 && resolved < count ? resolved : Soup::absent;
}

/// Counting corners is many times quicker than reading them, and takes no memory.
void refuse_too_many_triangles(Statements statement) {
    if (statement.file_size() < 2 * limits::triangles) return;  // Each takes at least two bytes.
    for (size_t triangles = 0; statement.next();) {
        if (statement.keyword() != "f") continue;
        size_t corners = 0;
        for (std::string_view words = statement.arguments(); !take_word(words).empty();) ++corners;
        triangles += std::max<size_t>(corners, 2) - 2;
        if (triangles > limits::triangles)
            throw statement.error(fmt::format("past the limit of {} triangles", format_count(limits::triangles)));
    }
}

template <class T>
void append(std::vector<T>& all, const std::vector<T>& more) {
    all.insert(all.end(), more.begin(), more.end());
}

class ObjReader {
public:
    explicit ObjReader(const fs::path& path) : statement_(path) {}

    Soup read(const Progress& progress) {
        refuse_too_many_triangles(statement_);
        soup_.triangles.reserve(std::min(statement_.file_size() / 40, limits::triangles));  // Few files are denser.

        // A few runs at a time, so that their numbers take little memory.
        const std::vector<Statements> runs = statement_.in_runs_of(obj_run_bytes);
        const size_t at_once = size_t{8} * std::max(std::thread::hardware_concurrency(), 1U);
        for (size_t first = 0; first < runs.size(); first += at_once) {
            progress(static_cast<double>(first) / static_cast<double>(runs.size()));
            std::vector<ObjRun> parsed(std::min(at_once, runs.size() - first));
            parallel_for(parsed.size(), [&](size_t i) { parsed[i] = parse_run(runs[first + i]); });
            for (const ObjRun& run : parsed) add(run);
        }
        finish();
        return std::move(soup_);
    }

private:
    void add(const ObjRun& run) {
        const glm::ivec3 before(soup_.positions.size(), soup_.uvs.size(), soup_.normals.size());
        if (!run.colors.empty()) soup_.colors.resize(before.x, glm::vec3(-1));
        append(soup_.colors, run.colors);
        append(soup_.positions, run.positions);
        append(soup_.uvs, run.uvs);
        append(soup_.normals, run.normals);

        std::span corners(run.corners);
        for (const auto& [place, count, listed] : run.entries) {
            place_ = place;
            if (count == 0) take_statement();
            if (count > 0)
                add_face(corners.first(count),
                         {before.x + listed.position, before.y + listed.uv, before.z + listed.normal});
            corners = corners.subspan(count);
        }
        if (run.failure) std::rethrow_exception(run.failure);
    }

    /// A sound face never needs its text, so that is looked up only here.
    Error fault_in_face(std::string_view problem) {
        statement_.go_to(place_);
        return statement_.error(problem);
    }

    void take_statement() {
        statement_.go_to(place_);
        const std::string& keyword = statement_.keyword();
        if (keyword == "s") set_smoothing_group();
        if (keyword == "mtllib") add_libraries(statement_.arguments());
        if (keyword == "usemtl") material_name_ = statement_.arguments(), material_ = Soup::absent;
    }

    void set_smoothing_group() {
        const std::string_view group = statement_.arguments();
        smoothing_group_ = group == "on" ? 1 : static_cast<int>(std::clamp(parse_number(group).value_or(0), 0.0, 2e9));
    }

    /// One statement may name a file with spaces in its name, or several files.
    void add_libraries(std::string_view names) {
        if (add_library(names)) return;
        const std::string whole(names);
        std::vector<std::string> missing;
        size_t count = 0;
        for (; !names.empty(); ++count) {
            const std::string_view name = take_word(names);
            if (!add_library(name)) missing.emplace_back(name);
        }
        if (missing.size() == count) missing = {whole};
        for (const std::string& name : missing) warn(fmt::format("material library {} is missing", name));
        libraries_missing_ |= !missing.empty();
    }

    bool add_library(std::string_view name) {
        const auto file = find_named_file(statement_.path().parent_path(), name);
        if (!file || std::ranges::count(libraries_, *file) > 0) return file.has_value();
        libraries_.push_back(*file);
        for (Material& material : read_mtl(*file, soup_.warnings)) defined_.push_back(std::move(material));
        return true;
    }

    void add_face(std::span<const Soup::Corner> written, Soup::Corner listed) {
        corners_.clear();
        outline_.clear();
        for (const Soup::Corner& corner : written) {
            const int position = resolve_index(corner.position, listed.position);
            if (position == Soup::absent) {
                throw fault_in_face(fmt::format("bad face: there is no vertex {} (the file has {} so far)",
                                                corner.position, listed.position));
            }
            corners_.push_back(
                {position, resolve_index(corner.uv, listed.uv), resolve_index(corner.normal, listed.normal)});
            outline_.push_back(soup_.positions[position]);
        }
        if (corners_.size() < 3) return skip_face();

        if (material_ == Soup::absent) material_ = used_.try_emplace(material_name_, used_.size()).first->second;
        try {
            triangulate(outline_, [&](size_t a, size_t b, size_t c) {
                soup_.triangles.push_back({{corners_[a], corners_[b], corners_[c]}, material_, smoothing_group_});
            });
        } catch (const Error& error) {
            throw fault_in_face(error.what());
        }
    }

    void skip_face() {
        statement_.go_to(place_);
        if (statement_.arguments().ends_with('/')) throw statement_.error("bad face: it is cut short");
        if (skipped_faces_++ == 0)
            soup_.warnings.emplace_back(statement_.error("skipped a face of under three corners").what());
    }

    void finish() {
        if (soup_.triangles.empty()) throw Error("{} holds no faces", statement_.path().string());
        if (skipped_faces_ > 1) warn(fmt::format("skipped {} such faces in all", skipped_faces_));
        finish_colors();
        finish_materials();
        check_cutouts();
    }

    /// Such a face takes one texel for the whole of it, and so may vanish.
    void check_cutouts() {
        const auto unmapped = std::ranges::find_if(soup_.triangles, [&](const Soup::Triangle& triangle) {
            return triangle.corners[0].uv == Soup::absent && soup_.materials[triangle.material].cutout_map;
        });
        if (unmapped == soup_.triangles.end()) return;
        warn(fmt::format("material '{}' has cut-outs, but some of its faces have no texture coordinates",
                         soup_.materials[unmapped->material].name));
    }

    /// Some exporters write colours up to 255. Vertices that were given none are white.
    void finish_colors() {
        if (soup_.colors.empty()) return;
        soup_.colors.resize(soup_.positions.size(), glm::vec3(-1));
        const bool in_bytes = std::ranges::any_of(soup_.colors, [](glm::vec3 c) {
            return std::max({c.r, c.g, c.b}) > 2;
        });
        for (glm::vec3& color : soup_.colors) color = color.r < 0 ? glm::vec3(1) : color / (in_bytes ? 255.0F : 1.0F);
    }

    /// The materials that faces use come first, in the order that their triangles refer to.
    void finish_materials() {
        soup_.materials.resize(used_.size());
        for (const auto& [name, index] : used_) {
            auto found = std::ranges::find(defined_, name, &Material::name);
            if (found != defined_.end()) {
                soup_.materials[index] = *found;
                defined_.erase(found);
                continue;
            }
            soup_.materials[index].name = name.empty() ? "default" : name;
            if (!soup_.colors.empty()) soup_.materials[index].color = glm::vec3(1);
            if (!name.empty() && !libraries_missing_) warn(fmt::format("material '{}' is not defined", name));
        }
        soup_.materials.insert(soup_.materials.end(), defined_.begin(), defined_.end());
        load_textures(soup_.materials, soup_.warnings);
    }

    void warn(std::string_view warning) {
        soup_.warnings.push_back(fmt::format("{}: {}", statement_.path().filename().string(), warning));
    }

    Statements statement_;
    size_t place_ = 0;  ///< Of the entry in hand.
    Soup soup_;

    std::vector<fs::path> libraries_;
    std::vector<Material> defined_;
    std::map<std::string, int> used_;
    std::string material_name_;
    int material_ = Soup::absent;
    int smoothing_group_ = Soup::absent;
    bool libraries_missing_ = false;
    size_t skipped_faces_ = 0;

    // Reused from face to face.
    std::vector<Soup::Corner> corners_;
    std::vector<glm::dvec3> outline_;
};

}  // namespace

Soup read_obj(const fs::path& path, const Progress& progress) {
    return ObjReader(path).read(progress);
}

}  // namespace shadowlab
