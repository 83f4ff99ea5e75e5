#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "core/settings.hpp"
#include "core/technique.hpp"

namespace shadowlab {

/// Techniques by name. `registry()` is the one that holds them all.
class Catalogue {
public:
    using Entry = std::pair<const char*, Technique (*)()>;
    explicit Catalogue(const std::vector<Entry>& entries);

    const std::vector<Technique>& all() const { return techniques_; }
    const Technique& find(std::string_view id) const;

    /// Reads `technique[:key=value,...]`.
    Settings parse_spec(std::string_view spec) const;

private:
    std::vector<Technique> techniques_;
};

}  // namespace shadowlab
