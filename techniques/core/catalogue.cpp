#include "core/catalogue.hpp"

#include <algorithm>

#include "core/error.hpp"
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

const Technique& Catalogue::find(std::string_view id) const {
    return techniques_[find_name(id, names_of(techniques_, &Technique::id), "technique")];
}

Settings Catalogue::parse_spec(std::string_view spec) const {
    const size_t colon = spec.find(':');
    Settings settings(find(trim(spec.substr(0, colon))));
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
