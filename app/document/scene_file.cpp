#include "document/scene_file.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "document/toml_reader.hpp"
#include "document/toml_writer.hpp"

namespace shadowlab {
namespace {

/// The table that a path such as `light.0` leads to. The number after the last one starts a new table.
toml::table& find_table(toml::table& root, const std::vector<std::string_view>& path) {
    const std::vector<std::string> sections = {"camera", "light", "object", "pane"};
    const std::string& section = sections[find_name(path.front(), sections, "section")];
    if (section == "camera") {
        if (path.size() != 2) throw Error("expected camera.KEY=VALUE");
        return *root[section].as_table();
    }

    toml::array& tables = *root[section].as_array();
    const double index = path.size() == 3 ? parse_number(path[1]).value_or(-1) : -1;
    if (index < 0 || index > static_cast<double>(tables.size()) || index != std::floor(index)) {
        throw Error("expected {0}.N.KEY=VALUE, with N from 0 to {1}, or {2} for a new {0}", section, tables.size() - 1,
                    tables.size());
    }
    if (static_cast<size_t>(index) == tables.size()) tables.push_back(toml::table());
    return *tables[static_cast<size_t>(index)].as_table();
}

void remove_table(toml::table& root, std::vector<std::string_view> path) {
    path.emplace_back("any key");
    const toml::table* table = &find_table(root, path);
    toml::array& tables = *root[lower_case(path.front())].as_array();
    tables.erase(std::find_if(tables.begin(), tables.end(), [&](const toml::node& node) { return &node == table; }));
    if (tables.empty()) throw Error("a scene needs at least one {}", path.front());
}

/// A shell eats quotes, so a word needs none, and a list needs no brackets.
void assign(toml::table& table, const std::string& key, std::string_view value) {
    const auto unwrap = [&](char open, char close) {
        const bool wrapped = value.size() >= 2 && value.front() == open && value.back() == close;
        if (wrapped) value = value.substr(1, value.size() - 2);
        return wrapped;
    };
    const bool is_text = unwrap('"', '"') || key == "mesh";
    if (is_text || (!unwrap('[', ']') && split(value, ',').size() == 1)) {
        table.insert_or_assign(key, value);
        return;
    }
    toml::array items;
    for (const std::string_view item : split(value, ',')) items.push_back(item);
    table.insert_or_assign(key, std::move(items));
}

}  // namespace

Document read_scene_file(const fs::path& path) {
    try {
        return read_document(toml::parse(read_text(path), path.string()), fs::absolute(path).parent_path());
    } catch (const toml::parse_error& error) {
        throw Error("{}:{}: not valid TOML: {}", path.string(), error.source().begin.line, error.description());
    }
}

std::string scene_file_text(const fs::path& path, const Document& document) {
    return document_text(document, fs::absolute(path).parent_path(), PaneKeys::all);
}

void write_scene_file(const fs::path& path, const Document& document) {
    write_file(path, scene_file_text(path, document));
}

Document with_overrides(const Document& document, const std::vector<std::string>& assignments) {
    if (assignments.empty()) return document;
    const fs::path folder = fs::current_path();
    toml::table root = toml::parse(document_text(document, folder, PaneKeys::changed));
    for (const std::string_view assignment : assignments) {
        const size_t equals = assignment.find('=');
        if (equals == std::string_view::npos)
            throw Error("expected path=value, as in light.0.size=2, but found '{}'", assignment);
        const auto path = split(assignment.substr(0, equals), '.');
        const std::string_view value = trim(assignment.substr(equals + 1));
        if (path.size() == 2 && value == "none" && lower_case(path.front()) != "camera") {
            remove_table(root, path);
        } else {
            assign(find_table(root, path), lower_case(path.back()), value);
        }
    }
    return read_document(root, folder);
}

}  // namespace shadowlab
