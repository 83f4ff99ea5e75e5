#include "core/technique.hpp"

#include "core/text.hpp"

namespace shadowlab {

void Technique::preset(std::string_view key, Value value) {
    parameters[find_name(key, names_of(parameters, &Parameter::key), "key")].initial = std::move(value);
}

}  // namespace shadowlab
