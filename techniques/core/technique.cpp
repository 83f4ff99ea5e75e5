#include "core/technique.hpp"

#include <algorithm>
#include <filesystem>

#include "core/text.hpp"

namespace shadowlab {

const std::vector<glm::vec3>& layer_colors() {
    static const std::vector<glm::vec3> colors = {{0.90, 0.62, 0},    {0.34, 0.71, 0.91}, {0, 0.62, 0.45},
                                                  {0.94, 0.89, 0.26}, {0, 0.45, 0.70},    {0.84, 0.37, 0},
                                                  {0.80, 0.47, 0.65}, {1, 1, 1}};
    return colors;
}

bool Technique::is_own() const {
    return std::filesystem::path(filter_shader).is_absolute();
}

bool Technique::works_under(std::span<const Light> all) const {
    return std::ranges::all_of(
        all, [&](const Light& light) { return !light.shadows || std::ranges::count(lights, light.type) > 0; });
}

size_t Technique::index_of(std::string_view key) const {
    const auto exact = std::ranges::find(parameters, key, &Parameter::key);
    if (exact != parameters.end()) return exact - parameters.begin();
    return find_name(key, names_of(parameters, &Parameter::key), id + " key");
}

void Technique::preset(std::string_view key, Value value) {
    parameters[index_of(key)].initial = std::move(value);
}

}  // namespace shadowlab
