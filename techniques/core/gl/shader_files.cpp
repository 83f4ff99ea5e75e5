#include "core/gl/shader_files.hpp"

#include <utility>

#include "core/gl/dead_code.hpp"

namespace shadowlab::gl {

fs::path shader_path(const std::string& file) {
    return data_folder() / "glsl" / file;
}

std::string read_shader(const fs::path& path) {
    return without_dead_code(read_text(path));
}

ShaderFiles::File& ShaderFiles::find(const std::string& file) {
    if (!files_.contains(file)) {
        const FileWatch watch(shader_path(file));
        const std::string text = read_shader(watch.path());
        files_.emplace(file, File{watch, text, text});
    }
    return files_.at(file);
}

const std::string& ShaderFiles::latest(const std::string& file) {
    File& found = find(file);
    found.is_in_use = true;
    return found.latest;
}

bool ShaderFiles::refresh(bool have_worked) {
    std::map<std::string, std::string> saved;
    for (auto& [name, file] : files_) {
        if (file.watch.has_changed()) saved[name] = read_shader(file.watch.path());
    }
    if (saved.empty()) return false;
    for (auto& [name, file] : files_) {
        if (std::exchange(file.is_in_use, false) && have_worked) file.last_good = file.latest;
        if (saved.contains(name)) file.latest = saved[name];
    }
    return true;
}

}  // namespace shadowlab::gl
