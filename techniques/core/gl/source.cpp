#include "core/gl/source.hpp"

#include <algorithm>
#include <sstream>

#include "core/error.hpp"
#include "core/gl/hoisting.hpp"
#include "core/gl/shader_files.hpp"
#include "core/gl/uniform_line.hpp"
#include "core/text.hpp"

namespace shadowlab::gl {
namespace {

/// The file that `#include argument` stands for. A name that is not defined stands for none.
std::string included_file(std::string_view argument, const Defines& defines) {
    if (argument.starts_with('"')) return std::string(split(argument, '"')[1]);
    const auto named = defines.find(std::string(take_word(argument)));
    return named == defines.end() ? std::string() : named->second;
}

std::string shown_name(const std::string& file) {
    return fs::path(file).is_absolute() ? fs::proximate(file).string() : "glsl/" + file;
}

const char* stage_name(GLenum stage) {
    switch (stage) {
        case GL_VERTEX_SHADER: return "VERTEX_SHADER";
        case GL_FRAGMENT_SHADER: return "FRAGMENT_SHADER";
        default: return "COMPUTE_SHADER";
    }
}

}  // namespace

Source::Source(const Shader& shader, const Reader& read, bool hoist) {
    append(shader.file(), shader.defines(), read);
    body_.insert(0, "#line 1\n");
    if (hoist) body_ = hoist_uniforms(body_, shader.uniforms());

    // Leaving out the defines that the text never mentions lets variants that differ only in those share a program.
    std::string header;
    for (const auto& [name, value] : shader.defines()) {
        const bool names_file = std::ranges::count(files_, value) > 0;  // A path need not be valid GLSL.
        if (body_.find(name) != std::string::npos)
            header += fmt::format("#define {} {}\n", name, names_file ? "1" : value);
    }
    body_.insert(0, header);
}

void Source::append(const std::string& file, const Defines& defines, const Reader& read) {
    const size_t file_number = files_.size();
    files_.push_back(file);

    std::istringstream lines(read(file));
    int line_number = 1;
    for (std::string line; std::getline(lines, line); ++line_number) {
        std::string_view words = line;
        if (take_word(words) != "#include") {
            number_label(line);
            body_ += line + "\n";
            origins_.push_back({file_number, line_number});
            continue;
        }
        const std::string included = included_file(words, defines);
        if (!included.empty() && !fs::is_regular_file(shader_path(included)))
            throw ShaderError("{}:{}: there is no file {} to include", shown_name(file), line_number, included);
        if (!included.empty() && std::ranges::count(files_, included) == 0) append(included, defines, read);
    }
}

void Source::number_label(std::string& line) {
    const size_t call = line.find("publish(\"");
    if (call == std::string::npos) return;
    const size_t start = line.find('"', call);
    const size_t end = std::min(line.find('"', start + 1), line.size());
    labels_.push_back(line.substr(start + 1, end - start - 1));
    line.replace(start, end - start + 1, std::to_string(labels_.size()));
}

bool Source::initialises(const std::string& name) const {
    return std::ranges::any_of(split(body_, '\n'), [&](std::string_view line) {
        const auto uniform = read_uniform(line);
        return uniform && uniform->name == name && !uniform->value.empty();
    });
}

std::vector<GLenum> Source::stages() const {
    if (files_.front().ends_with(".comp")) return {GL_COMPUTE_SHADER};
    return {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER};
}

std::string Source::text(GLenum stage) const {
    return fmt::format("#version 450 core\n#define {}\n{}", stage_name(stage), body_);
}

std::string Source::name_files(const std::string& log) const {
    std::string named;
    for (const std::string_view line : split(trim(log), '\n')) {
        // Mesa starts a message with "0:LINE(COLUMN)", NVIDIA with "0(LINE) ", and others with "ERROR: 0:LINE".
        const size_t start = std::min(line.find_first_of("0123456789"), line.size());
        const std::string_view place = line.substr(start, line.find_first_not_of("0123456789():", start) - start);
        const std::string_view digits = place.size() > 2 ? place.substr(2, place.find_first_of("():", 2) - 2) : "";
        const double number = parse_number(digits).value_or(0);
        if (number < 1 || number > static_cast<double>(origins_.size())) {
            named += fmt::format("\n{}", line);
            continue;
        }
        const Origin origin = origins_[static_cast<size_t>(number) - 1];
        const std::string_view message =
            line.substr(std::min(line.find_first_not_of(" :", start + place.size()), line.size()));
        named += fmt::format("\n{}:{}: {}", shown_name(files_[origin.file]), origin.line, message);
    }
    return named;
}

}  // namespace shadowlab::gl
