#pragma once

#include <filesystem>

namespace shadowlab {

enum class FontWeight { regular, bold };

/// The file of the system's Inter or, lacking that, of its usual sans-serif font.
std::filesystem::path find_font(FontWeight weight);

}  // namespace shadowlab
