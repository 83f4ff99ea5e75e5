#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace shadowlab {

namespace fs = std::filesystem;

/// The folder that holds glsl/ and scenes/.
fs::path data_folder();

std::string read_bytes(const fs::path& path);

/// The file as UTF-8. A byte-order mark is honoured and removed.
std::string read_text(const fs::path& path);

/// Replaces the file in one step, so that a full disk or a crash leaves the old one whole.
void write_file(const fs::path& path, std::string_view bytes);

}  // namespace shadowlab
