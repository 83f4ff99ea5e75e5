#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "document/document.hpp"

namespace shadowlab {

/// Throws at a wrong key, type or value, naming the file, the line and what is valid.
Document read_scene_file(const std::filesystem::path& path);

/// Writes every setting, default or not, so that the picture does not change when a default does.
void write_scene_file(const std::filesystem::path& path, const Document& document);

/// What that would write.
std::string scene_file_text(const std::filesystem::path& path, const Document& document);

/// Applies assignments such as `light.0.size=2` or `light.1=none`, and checks the result as a file would be.
Document with_overrides(const Document& document, const std::vector<std::string>& assignments);

}  // namespace shadowlab
