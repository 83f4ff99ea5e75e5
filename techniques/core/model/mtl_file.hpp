#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/model/material.hpp"

namespace shadowlab {

/// The materials of an MTL file. Their maps name files, which `load_textures` then reads.
std::vector<Material> read_mtl(const std::filesystem::path& path, std::vector<std::string>& warnings);

/// Reads each image once, on every core, and finds the cut-outs. A map that cannot be read is one warning.
void load_textures(std::vector<Material>& materials, std::vector<std::string>& warnings);

}  // namespace shadowlab
