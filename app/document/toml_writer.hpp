#pragma once

#include <filesystem>
#include <string>

#include "document/document.hpp"

namespace shadowlab {

enum class PaneKeys { all, changed };

/// The text of a scene file that is to stand in `folder`.
std::string document_text(const Document& document, const std::filesystem::path& folder, PaneKeys pane_keys);

}  // namespace shadowlab
