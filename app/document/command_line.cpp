#include "document/command_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "document/bundled.hpp"
#include "document/toml_writer.hpp"

namespace shadowlab {
namespace {

/// Each value of the camera, lights and objects, as `--set` would assign it, in the order of a scene file.
std::vector<std::string> assignments_of(Document document) {
    document.panes.clear();
    const std::string text = document_text(document, "/", PaneKeys::changed);
    std::vector<std::string> assignments;
    std::map<std::string_view, int> counts;
    std::string table;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with('[')) {
            table =
                line == "[camera]" ? "camera." : fmt::format("{}.{}.", line.substr(2, line.size() - 4), counts[line]++);
        } else if (!line.empty() && !line.starts_with("version")) {
            const size_t equals = line.find(" = ");
            std::string value(line.substr(equals + 3));
            if (!line.starts_with("mesh"))
                std::erase_if(value, [](char c) { return c == ' ' || c == '"' || c == '[' || c == ']'; });
            assignments.push_back(fmt::format("{}{}={}", table, line.substr(0, equals), value));
        }
    }
    return assignments;
}

std::vector<std::string> changes_between(Document before, const Document& after) {
    std::vector<std::string> changes;
    for (; before.lights.size() > after.lights.size(); before.lights.pop_back())
        changes.push_back(fmt::format("light.{}=none", before.lights.size() - 1));
    for (; before.objects.size() > after.objects.size(); before.objects.pop_back())
        changes.push_back(fmt::format("object.{}=none", before.objects.size() - 1));

    const std::vector<std::string> old = assignments_of(before);
    const std::vector<std::string> fresh = assignments_of(after);
    for (const std::string& assignment : old) {
        const std::string path = assignment.substr(0, assignment.find('=') + 1);
        if (std::ranges::none_of(fresh, [&](const std::string& other) { return other.starts_with(path); }))
            changes.push_back(path + "none");
    }
    std::ranges::copy_if(fresh, std::back_inserter(changes),
                         [&](const std::string& assignment) { return std::ranges::count(old, assignment) == 0; });
    return changes;
}

std::string shell_word(const std::string& word) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 ||
               std::string_view("-+_.,:=/").find(static_cast<char>(c)) != std::string_view::npos;
    };
    if (std::ranges::all_of(word, is_plain)) return word;
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
    return quoted + "'";
}

}  // namespace

std::vector<std::string> arguments_for(const Stage& stage) {
    if (stage.is_file_ahead())
        throw Error("{} has changed on disk. Save the scene, or open it again.", stage.file.filename().string());
    const Document& now = stage.document;
    const std::string bundled = bundled_name_of(stage.file);
    std::vector<std::string> arguments = {bundled.empty() ? std::filesystem::absolute(stage.file).string() : bundled};
    if (!stage.lesson().steps.empty())
        arguments.insert(arguments.end(), {"--step", std::to_string(stage.step_number())});
    for (const PaneSetup& pane : now.panes) arguments.insert(arguments.end(), {"-t", pane.settings.spec()});

    std::vector<std::string> changes = changes_between(stage.in_file, now);
    for (size_t i = 0; i < now.panes.size(); ++i) {
        if (now.panes[i].view != "shaded") changes.push_back(fmt::format("pane.{}.view={}", i, now.panes[i].view));
    }
    for (const std::string& change : changes) arguments.insert(arguments.end(), {"--set", change});
    return arguments;
}

std::string command_line_for(const Stage& stage) {
    std::string line = "shadowlab";
    for (const std::string& argument : arguments_for(stage)) line.append(" ").append(shell_word(argument));
    return line;
}

}  // namespace shadowlab
