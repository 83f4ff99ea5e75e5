#pragma once

#include <filesystem>

#include "core/model/soup.hpp"

namespace shadowlab {

/// Reads an OBJ file with its materials and textures. Throws, naming the line, at anything it would have to guess.
Soup read_obj(const std::filesystem::path& path);

}  // namespace shadowlab
