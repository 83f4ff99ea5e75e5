#pragma once

#include <filesystem>

#include "core/model/soup.hpp"
#include "core/progress.hpp"

namespace shadowlab {

/// A file is parsed in runs of about this length, several at a time.
constexpr size_t obj_run_bytes = 1 << 17;

/// Reads an OBJ file with its materials and textures. Throws, naming the line, at anything it would have to guess.
Soup read_obj(const std::filesystem::path& path, const Progress& progress = ignore_progress);

}  // namespace shadowlab
