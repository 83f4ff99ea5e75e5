#pragma once

#include <map>
#include <string>

#include "core/files.hpp"

namespace shadowlab::gl {

/// Where a shader's file lies: in glsl/, unless its name is an absolute path.
fs::path shader_path(const std::string& file);

/// Its text, less what has been commented out in blocks.
std::string read_shader(const fs::path& path);

/// The text of each shader file in use: as it is now, and as it was when everything last compiled.
class ShaderFiles {
public:
    const std::string& latest(const std::string& file);
    const std::string& last_good(const std::string& file) { return find(file).last_good; }

    /// Reads again those that have been saved since, and returns whether there were any. `have_worked` vouches for
    /// the texts that have been in use.
    bool refresh(bool have_worked);

private:
    struct File {
        FileWatch watch;
        std::string latest;
        std::string last_good;
        bool is_in_use = false;  ///< Whether `latest` has been asked for.
    };

    File& find(const std::string& file);

    std::map<std::string, File> files_;
};

}  // namespace shadowlab::gl
