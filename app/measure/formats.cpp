#include "measure/formats.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace shadowlab {

std::string csv_row(const std::vector<std::string>& cells) {
    std::vector<std::string> fields;
    for (const std::string& cell : cells) {
        const bool is_formula = cell.find_first_of("=+-@") == 0 && !parse_number(cell);  // To a spreadsheet.
        std::string field(is_formula ? 1 : 0, '\'');
        for (const char c : cell) field.append(c == '"' ? 2 : 1, c);
        fields.push_back(field.find_first_of(",\"\r\n") == std::string::npos ? field : fmt::format("\"{}\"", field));
    }
    return join(fields, ",") + "\r\n";
}

std::string escape_markup(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        switch (c) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            default: escaped += c;
        }
    }
    return escaped;
}

std::string css_color(glm::vec3 srgb) {
    const glm::ivec3 bytes = glm::round(srgb * 255.0F);
    return fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (size_t i = 0; i < bytes.size(); i += 3) {
        const std::string_view group = bytes.substr(i, 3);
        unsigned bits = 0;
        for (size_t j = 0; j < 3; ++j) bits = bits << 8 | (j < group.size() ? static_cast<unsigned char>(group[j]) : 0);
        for (size_t j = 0; j < 4; ++j) text += j <= group.size() ? digits[bits >> (18 - 6 * j) & 63] : '=';
    }
    return text;
}

}  // namespace shadowlab
