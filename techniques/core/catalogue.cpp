#include "core/catalogue.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/gl/shader_files.hpp"
#include "core/own_filter.hpp"
#include "core/text.hpp"

namespace shadowlab {

Catalogue::Catalogue(const std::vector<Entry>& entries) {
    for (const auto& [id, make] : entries) {
        Technique technique = make();
        technique.id = id;
        const auto place = std::ranges::upper_bound(techniques_, technique.rank, {}, &Technique::rank);
        techniques_.insert(place, std::move(technique));
    }
}

const Technique& Catalogue::find(std::string_view name, const fs::path& folder) const {
    if (!names_own_filter(name))
        return techniques_[find_name(name, names_of(techniques_, &Technique::id), "technique")];
    const std::string text = gl::read_shader((folder / name).lexically_normal());
    const fs::path file = fs::canonical((folder / name).lexically_normal());
    const std::lock_guard lock(mutex_);
    if (!own_.contains(file) || own_[file].text != text) {
        Technique edition = make_own_filter(file, text, techniques_);
        own_[file].text = text;
        own_[file].editions.push_back(std::move(edition));
    }
    return own_[file].editions.back();
}

const Technique& Catalogue::latest(const Technique& technique) const {
    const std::lock_guard lock(mutex_);
    return technique.is_own() ? own_.at(technique.filter_shader).editions.back() : technique;
}

std::vector<const Technique*> Catalogue::with_own() const {
    std::vector<const Technique*> found;
    found.reserve(techniques_.size());
    for (const Technique& technique : techniques_) found.push_back(&technique);
    const std::lock_guard lock(mutex_);
    for (const auto& [file, own] : own_) found.push_back(&own.editions.back());
    return found;
}

Settings Catalogue::parse_spec(std::string_view spec, const fs::path& folder) const {
    const size_t extension = lower_case(spec).rfind(".glsl");  // A path may have a colon of its own.
    const size_t colon = spec.find(':', extension == std::string::npos ? 0 : extension);
    Settings settings(find(trim(spec.substr(0, colon)), folder));
    if (colon == std::string_view::npos) return settings;

    for (const std::string_view pair : split(spec.substr(colon + 1), ',')) {
        if (pair.empty()) continue;
        const auto sides = split(pair, '=');
        if (sides.size() != 2) throw Error("expected key=value in '{}', but found '{}'", spec, pair);
        settings.set(sides[0], sides[1]);
    }
    return settings;
}

}  // namespace shadowlab
