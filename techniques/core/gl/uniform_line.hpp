#pragma once

#include <optional>
#include <string_view>

namespace shadowlab::gl {

/// The pieces of `uniform TYPE NAME[LENGTH] = VALUE;  // COMMENT`. Those that are left out are empty.
struct UniformLine {
    std::string_view type;
    std::string_view name;
    bool is_array = false;
    std::string_view value;
    std::string_view comment;
};

/// Nothing unless that declaration is all that the line holds.
std::optional<UniformLine> read_uniform(std::string_view line);

}  // namespace shadowlab::gl
