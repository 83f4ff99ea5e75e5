#include "core/gl/hoisting.hpp"

#include <fmt/format.h>

#include <map>
#include <sstream>

#include "core/gl/uniform_line.hpp"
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

/// A uniform that is declared twice is left to the compiler, which knows whether an #ifdef keeps the two apart.
std::map<std::string, int> count_declarations(const std::string& body) {
    std::map<std::string, int> counts;
    for (const std::string_view line : split(body, '\n')) {
        if (const auto uniform = read_uniform(line)) ++counts[std::string(uniform->name)];
    }
    return counts;
}

}  // namespace

std::string hoist_uniforms(const std::string& body, const Uniforms& values) {
    std::string vertex_side;
    std::string fragment_side;
    std::string copies;
    std::string rest;
    const std::map<std::string, int> declarations = count_declarations(body);
    int components = 0;
    std::istringstream lines(body);
    for (std::string line; std::getline(lines, line); rest += line + "\n") {
        const auto uniform = read_uniform(line);
        if (!uniform) continue;
        const std::string name(uniform->name);
        const std::string_view type = uniform->type;
        if (!values.contains(name) || type == "bool" || declarations.at(name) > 1) continue;
        const int size = std::visit(Components(), values.at(name));
        if (size == 0 || components + size > component_budget) continue;

        components += size;
        const char* array = uniform->is_array ? "[1]" : "";
        vertex_side += fmt::format("uniform {0} {1}{3}{2}; flat out {0} {1}{2};\n", type, name, array, hoisted_suffix);
        fragment_side += fmt::format("flat in {} {}{};\n", type, name, array);
        copies += fmt::format("{0} = {0}{1}; ", name, hoisted_suffix);
        line.clear();
    }
    return fmt::format("#ifdef VERTEX_SHADER\n{}#define PASS_ON_UNIFORMS {}\n#else\n{}#endif\n{}", vertex_side, copies,
                       fragment_side, rest);
}

}  // namespace shadowlab::gl
