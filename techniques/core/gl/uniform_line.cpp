#include "core/gl/uniform_line.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace shadowlab::gl {

std::optional<UniformLine> read_uniform(std::string_view line) {
    if (take_word(line) != "uniform") return std::nullopt;
    const size_t slashes = std::min(line.find("//"), line.size());
    const auto statements = split(line.substr(0, slashes), ';');
    const auto sides = split(statements.front(), '=');
    if (statements.size() != 2 || !statements.back().empty() || sides.size() > 2) return std::nullopt;

    std::string_view declared = sides.front();
    const std::string_view type = take_word(declared);
    const size_t bracket = declared.find('[');
    return UniformLine{.type = type,
                       .name = trim(declared.substr(0, bracket)),
                       .is_array = bracket != std::string_view::npos,
                       .value = sides.size() == 2 ? sides.back() : "",
                       .comment = trim(line.substr(std::min(slashes + 2, line.size())))};
}

}  // namespace shadowlab::gl
