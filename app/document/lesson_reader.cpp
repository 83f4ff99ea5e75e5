#include "document/lesson_reader.hpp"

#include <map>

#include "document/overrides.hpp"
#include "document/toml_reader.hpp"
#include "document/toml_section.hpp"
#include "techniques/registry.hpp"

namespace shadowlab {
namespace {

/// TOML reads `light.0.size = 2` as tables within tables. They are taken by number, so that each new one is the next;
/// removals come last, and from the end, so that they renumber nothing that is still to come.
void assign_all(Draft& draft, const std::vector<std::string>& path, toml::node& node) {
    if (!node.is_table()) return at(toml::source_region(node.source()), [&] { draft.assign(path, node); });
    std::multimap<std::pair<bool, double>, std::string> keys;
    for (auto&& [key, value] : *node.as_table()) {
        const double number = parse_number(key.str()).value_or(0);
        keys.emplace(std::pair(!value.is_table(), value.is_table() ? number : -number), key.str());
    }
    for (const auto& [order, key] : keys) {
        std::vector<std::string> longer = path;
        longer.push_back(key);
        assign_all(draft, longer, *node.as_table()->get(key));
    }
}

Document read_changes(toml::table& table, const Section& step, Document scene, const fs::path& folder) {
    std::vector<PaneSetup> panes;
    step.each("panes", [&](const std::string& spec) { panes.push_back({registry().parse_spec(spec, folder)}); });
    if (!panes.empty()) scene.panes = panes;

    Draft draft(scene, folder);
    for (auto&& [key, node] : table) {
        const std::string name = lower_case(key.str());
        if (name != "camera" && name != "light" && name != "object" && name != "pane" && name != "time") continue;
        node.is_array_of_tables() ? draft.replace(name, *node.as_array()) : assign_all(draft, {name}, node);
    }
    return draft.finish();
}

/// One view is for every pane, and a list has one for each.
void read_views(const Section& section, std::vector<PaneSetup>& panes) {
    std::vector<std::string> views;
    section.each("view", [&](const std::string& view) { views.push_back(view); });
    section.require(views.size() <= 1 || views.size() == panes.size(), "view", "give one view, or one for each pane");
    section.with("view", [&](const toml::node&) {
        for (size_t i = 0; i < panes.size() && !views.empty(); ++i)
            panes[i].view = find_view(panes[i].settings.technique(), views[i % views.size()]).id;
    });
}

/// As in Markdown, a line break within a paragraph is only a space.
std::string unwrapped(std::string_view text) {
    std::string joined;
    for (const std::string_view line : split(trim(text), '\n')) {
        if (!joined.empty() && !joined.ends_with('\n') && !line.empty()) joined += ' ';
        joined += line.empty() ? "\n\n" : line;
    }
    return std::string(trim(joined));
}

Step read_step(toml::table& table, const Document& scene, const fs::path& folder) {
    const Section section(table, "step",
                          {"title", "text", "panes", "labels", "view", "controls", "claims", "show", "inspect",
                           "scored_light", "time", "camera", "light", "object", "pane"});
    Step step;
    section.text("title", step.title);
    section.text("text", step.text);
    step.text = unwrapped(step.text);
    step.document = at(table.source(), [&] { return read_changes(table, section, scene, folder); });
    std::vector<PaneSetup>& panes = step.document.panes;
    read_views(section, panes);

    section.each("labels", [&](const std::string& label) { step.labels.push_back(label); });
    section.require(step.labels.size() <= panes.size(), "labels", "there are more labels than panes");
    section.each("controls", [&](const std::string& text) { step.controls.push_back(Control::parse(text, panes)); });
    section.each("claims", [&](const std::string& text) { step.claims.push_back(Claim::parse(text, panes.size())); });
    section.each("show", [&](const std::string& name) {
        step.aids.push_back(static_cast<Aid>(find_name(name, aid_names(), "thing to show")));
    });
    section.triple("inspect", step.inspected);
    section.number("scored_light", step.light, {0, static_cast<double>(step.document.lights.size() - 1), Scale::whole});
    return step;
}

}  // namespace

Lesson read_lesson(toml::table& root, const Document& scene, const fs::path& folder) {
    const Section file(root, "scene", scene_file_keys());
    Lesson lesson;
    for (const toml::table* table : file.tables("step"))
        lesson.steps.push_back(read_step(const_cast<toml::table&>(*table), scene, folder));
    if (lesson.steps.empty()) lesson.opens_at = 0;
    for (const toml::table* table : file.tables("lesson")) {
        const Section section(*table, "lesson", {"title", "opens_at"});
        section.require(!lesson.steps.empty(), "title", "a lesson needs a [[step]]");
        section.text("title", lesson.title);
        section.number("opens_at", lesson.opens_at, {0, static_cast<double>(lesson.steps.size()), Scale::whole});
    }
    return lesson;
}

}  // namespace shadowlab
