#include "core/gl/dead_code.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "core/text.hpp"

namespace shadowlab::gl {
namespace {

/// One that never ends is left for the compiler to complain of.
void blank_block_comments(std::string& text) {
    for (size_t at = 0; at < text.size(); ++at) {
        if (text.compare(at, 2, "//") == 0) at = std::min(text.find('\n', at), text.size());
        if (text.compare(at, 2, "/*") != 0) continue;
        const size_t end = text.find("*/", at + 2);
        if (end == std::string::npos) return;
        for (size_t i = at; i < end + 2; ++i) text[i] = text[i] == '\n' ? '\n' : ' ';
    }
}

/// How many conditionals deep in an `#if 0` the line after this one lies.
int depth_after(std::string_view line, int depth) {
    line = line.substr(0, line.find("//"));
    const std::string_view directive = take_word(line);
    if (depth == 0) return directive == "#if" && trim(line) == "0" ? 1 : 0;
    if (directive.starts_with("#if")) return depth + 1;
    const bool ends_branch = directive == "#endif" || (depth == 1 && (directive == "#else" || directive == "#elif"));
    return ends_branch ? depth - 1 : depth;
}

}  // namespace

std::string without_dead_code(std::string text) {
    blank_block_comments(text);
    std::istringstream lines(text);
    std::string live;
    int depth = 0;
    for (std::string line; std::getline(lines, line); live += '\n') {
        const int before = std::exchange(depth, depth_after(line, depth));
        if (before == 0 || depth == 0) live += line;
    }
    return live;
}

}  // namespace shadowlab::gl
