#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "document/stage.hpp"

namespace shadowlab::cli {
namespace {

glm::ivec2 parse_size(const std::string& text) {
    const std::string lower = lower_case(text);
    const auto sides = split(lower, 'x');
    if (sides.size() != 2) throw Error("expected WIDTHxHEIGHT, as in 1280x720, but found '{}'", text);
    const auto side = [&](const char* name, std::string_view digits) {
        return std::get<double>(
            Parameter{.key = name, .initial = 0.0, .range = {1, limits::image_side, Scale::whole}}.parse(digits));
    };
    return {side("the width", sides[0]), side("the height", sides[1])};
}

class Grammar {
public:
    explicit Grammar(Arguments& arguments) : arguments_(arguments) {
        app_.set_version_flag("--version", "shadowlab " SHADOWLAB_VERSION);
        app_.require_subcommand(0, 1);
        add_drawing_options(app_);

        command("list", "List the techniques, or one technique's parameters")
            .add_option("TECHNIQUE", arguments.subject, "A technique's id");
        add_scene(command("info", "Say what a scene holds"));

        CLI::App& render = add_drawing_options(command("render", "Draw one technique to a PNG file"));
        render.add_option("-o,--output", arguments.output, "The PNG file to write")->required()->type_name("OUT.png");
        render
            .add_option("--view", arguments.view, "shaded, mask, error, depth, normal, or one of the technique's own")
            ->type_name("VIEW");
        render.add_option("--layer", arguments.layer, "Show only this layer of a map")
            ->check(CLI::Range(0, 999).description(""));
        add_light(render);

        CLI::App& compare = add_drawing_options(command("compare", "Score techniques against the ray-traced truth"));
        compare.add_option("-o,--output", arguments.output, "A sheet of labelled pictures to write")
            ->type_name("SHEET.png");
        add_light(compare);

        CLI::App& bench = add_drawing_options(command("bench", "Time whole shaded frames"));
        bench.add_option("--frames", arguments.frames, "How many to time (default 20)")
            ->check(CLI::Range(1, 100000).description(""));
        bench.add_option("--move", arguments.move,
                         "What changes before each: light, camera, bias or all (the default)");
    }

    /// False if help or the version was all that was asked for.
    bool parse(int argc, const char* const* argv) {
        if (argc > 1) check_first_word(argv[1]);
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& request) {
            app_.exit(request);
            return false;
        } catch (const CLI::ParseError& error) {
            throw UsageError(fmt::format("{}; see shadowlab --help", error.what()));
        }
        for (const CLI::App* chosen : app_.get_subcommands()) arguments_.command = chosen->get_name();
        if (!size_.empty()) arguments_.size = as_usage("--size", [&] { return parse_size(size_); });
        return true;
    }

private:
    CLI::App& command(const std::string& name, const std::string& description) {
        commands_.push_back(name);
        CLI::App& added = *app_.add_subcommand(name, description);
        added.add_flag("--json", arguments_.json, "Print one JSON document");
        return added;
    }

    void add_scene(CLI::App& to) {
        to.add_option("SCENE", arguments_.subject, "An .obj model, a .toml scene file, or a bundled scene's name");
        to.add_option("--set", arguments_.overrides, "Change a scene-file value, as in light.0.size=2")
            ->type_name("PATH=VALUE")
            ->allow_extra_args(false);
    }

    CLI::App& add_drawing_options(CLI::App& to) {
        add_scene(to);
        to.add_option("-t,--technique", arguments_.specs, "technique[:key=value,...], or all; may be repeated")
            ->type_name("SPEC")
            ->allow_extra_args(false);
        to.add_option("--size", size_, "The size in pixels (for pictures, 1280x720 unless given)")->type_name("WxH");
        return to;
    }

    void add_light(CLI::App& to) {
        to.add_option("--light", arguments_.light, "Which light's mask, error or map, counting from 0")
            ->check(CLI::Range(0, 999).description(""));
    }

    /// A bare word that is no file must be a command or a bundled scene, and may be a slip for either.
    void check_first_word(const std::string& word) const {
        if (word.empty() || word.starts_with('-') || word.find_first_of("./") != std::string::npos) return;
        std::vector<std::string> names = bundled_scenes();
        names.insert(names.begin(), commands_.begin(), commands_.end());
        as_usage("", [&] { return find_name(word, names, "command or scene"); });
    }

    Arguments& arguments_;
    CLI::App app_{
        "Real-time shadow techniques, side by side with ray-traced truth.\nWith no subcommand, it opens the window.",
        "shadowlab"};
    std::vector<std::string> commands_;
    std::string size_;
};

}  // namespace

std::optional<Arguments> parse_arguments(int argc, const char* const* argv) {
    Arguments arguments;
    if (!Grammar(arguments).parse(argc, argv)) return std::nullopt;
    return arguments;
}

}  // namespace shadowlab::cli
