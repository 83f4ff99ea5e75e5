#include "core/own_filter.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/gl/shader_files.hpp"
#include "core/gl/uniform_line.hpp"
#include "core/text.hpp"

namespace shadowlab {
namespace {

const Technique& find_filter(std::string_view id, std::span<const Technique> built_in) {
    std::vector<std::string> ids;
    for (const Technique& technique : built_in) {
        if (!technique.filter_shader.empty()) ids.push_back(technique.id);
    }
    return *std::ranges::find(built_in, ids[find_name(id, ids, "filter")], &Technique::id);
}

/// Reads `uniform float radius = 2.0;  // 0 to 10 texels: The help.`
Parameter make_slider(const gl::UniformLine& uniform) {
    const auto& [type, name, is_array, value, comment] = uniform;
    const size_t colon = std::min(comment.find(':'), comment.size());
    std::string_view range = comment.substr(0, colon);
    const double least = parse_number(take_word(range)).value_or(NAN);
    const double most = take_word(range) == "to" ? parse_number(take_word(range)).value_or(NAN) : NAN;
    if ((type != "float" && type != "int") || is_array || !std::isless(least, most))
        throw Error("a slider is a float or an int with a range, as in: uniform float radius = 2.0;  // 0 to 10");
    if (name != lower_case(name)) throw Error("a slider's name must be in lower case, as every key is");

    Parameter slider{
        .key = std::string(name),
        .label = std::string(name),
        .help = colon < comment.size() ? std::string(trim(comment.substr(colon + 1))) : "From your shader.",
        .initial = 0.0,
        .range = {least, most, type == "int" ? Scale::whole : Scale::linear},
        .unit = std::string(range),
        .group = "Your sliders"};
    slider.initial = slider.parse(value.substr(0, value.find_last_not_of("fF") + 1));
    return slider;
}

/// A control that only the original shader read would be a dead one.
void disable_unread_controls(Technique& copy, std::string_view text) {
    const std::string original = gl::read_shader(gl::shader_path(copy.filter_shader));
    for (Parameter& parameter : copy.parameters) {
        const bool is_number = std::holds_alternative<double>(parameter.initial);
        const std::string name = is_number ? " " + parameter.key + ";" : upper_case(parameter.key);
        if (original.find(name) != std::string::npos && text.find(name) == std::string_view::npos)
            parameter.needs = {{[](const Situation&) { return false; }, "Your shader does not read it."}};
    }
}

void add_slider(Technique& technique, const Parameter& slider) {
    std::vector<Parameter>& all = technique.parameters;
    if (std::ranges::count(all, slider.key, &Parameter::key) > 0 || slider.key == "view" || slider.key == "technique")
        throw Error("there is a control called {} already; declare it with no value, or choose another name",
                    slider.key);
    all.insert(std::ranges::find_if(all, [&](const Parameter& other) { return other.group != slider.group; }), slider);
}

/// Calls `read` for each line, and adds the file and line to whatever it throws.
void for_each_line(const fs::path& file, std::string_view text, const std::function<void(std::string_view)>& read) {
    const auto lines = split(text, '\n');
    for (size_t i = 0; i < lines.size(); ++i) {
        try {
            read(lines[i]);
        } catch (const Error& error) {
            throw ShaderError("{}:{}: {}", fs::proximate(file).string(), i + 1, error.what());
        }
    }
}

}  // namespace

bool names_own_filter(std::string_view name) {
    return lower_case(name).ends_with(".glsl");
}

Technique make_own_filter(const fs::path& file, std::string_view text, std::span<const Technique> built_in) {
    if (text.find("filter_visibility") == std::string_view::npos)
        throw ShaderError("{}: a filter must define float filter_visibility(Receiver receiver)",
                          fs::proximate(file).string());
    Technique own = find_filter("shadow_map", built_in);
    for_each_line(file, text, [&](std::string_view line) {
        if (take_word(line) == "//!" && take_word(line) == "like") own = find_filter(take_word(line), built_in);
    });
    disable_unread_controls(own, text);
    for_each_line(file, text, [&](std::string_view line) {
        const auto uniform = gl::read_uniform(line);  // One with no value is not the user's own.
        if (uniform && !uniform->value.empty()) add_slider(own, make_slider(*uniform));
    });
    std::erase_if(own.views, [&](const View& view) {
        return !view.source.empty() && text.find(view.source) == std::string_view::npos;
    });

    own.summary = fmt::format("Your own filter, with the controls of {}. It reloads whenever you save it.", own.id);
    own.id = (is_within(file, fs::current_path()) ? fs::proximate(file) : file).string();
    own.title = file.filename().string();
    own.paper.clear();
    own.family = "Your own";
    own.filter_shader = file.string();
    return own;
}

}  // namespace shadowlab
