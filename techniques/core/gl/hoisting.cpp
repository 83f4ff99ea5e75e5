#include "core/gl/hoisting.hpp"

#include <fmt/format.h>

#include <set>
#include <sstream>

#include "core/text.hpp"

namespace shadowlab::gl {
namespace {

/// OpenGL 4.5 promises only 64 components from the vertex stage; llvmpipe has 128, and a pass needs a few of its own.
constexpr int component_budget = 112;

/// Zero for what stays a uniform: samplers, and arrays that a pixel may index as it likes.
struct Components {
    template <class T>
    int operator()(const T& /*value*/) const {
        return std::is_same_v<T, Binding> || std::is_same_v<T, glm::mat4> ? 0
                                                                          : static_cast<int>(sizeof(T) / sizeof(float));
    }
    template <class T>
    int operator()(const std::vector<T>& values) const {
        return values.size() == 1 ? (*this)(values.front()) : 0;
    }
};

}  // namespace

std::string hoist_uniforms(const std::string& body, const Uniforms& values) {
    std::string vertex_side;
    std::string fragment_side;
    std::string copies;
    std::string rest;
    std::set<std::string> hoisted;
    int components = 0;
    std::istringstream lines(body);
    for (std::string line; std::getline(lines, line); rest += line + "\n") {
        std::string_view words = line;
        if (take_word(words) != "uniform") continue;
        const std::string type(take_word(words));
        const std::string name(words.substr(0, words.find_first_of("[;= ")));
        const int size = values.contains(name) && type != "bool" ? std::visit(Components(), values.at(name)) : 0;
        if (hoisted.contains(name)) line.clear();  // Each side of an #ifdef may declare it.
        if (size == 0 || components + size > component_budget || !hoisted.insert(name).second) continue;

        components += size;
        const char* array = words.substr(name.size()).starts_with('[') ? "[1]" : "";
        vertex_side += fmt::format("uniform {0} {1}{3}{2}; flat out {0} {1}{2};\n", type, name, array, hoisted_suffix);
        fragment_side += fmt::format("flat in {} {}{};\n", type, name, array);
        copies += fmt::format("{0} = {0}{1}; ", name, hoisted_suffix);
        line.clear();
    }
    return fmt::format("#ifdef VERTEX_SHADER\n{}#define PASS_ON_UNIFORMS {}\n#else\n{}#endif\n{}", vertex_side, copies,
                       fragment_side, rest);
}

}  // namespace shadowlab::gl
