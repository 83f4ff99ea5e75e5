// Text for CSV, HTML and SVG, in which a user's words stay words.
#pragma once

#include <glm/glm.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace shadowlab {

std::string csv_row(const std::vector<std::string>& cells);
std::string escape_markup(std::string_view text);
std::string css_color(glm::vec3 srgb);
std::string base64(std::string_view bytes);

}  // namespace shadowlab
