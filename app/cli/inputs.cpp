#include "cli/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/text.hpp"
#include "document/scene_file.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::cli {
namespace {

std::vector<PaneSetup> parse_panes(const std::vector<std::string>& specs, const std::vector<Light>& lights) {
    std::vector<PaneSetup> panes;
    for (const std::string& spec : specs) {
        if (lower_case(spec) != "all") {
            panes.push_back({as_usage("-t", [&] { return registry().parse_spec(spec); })});
            continue;
        }
        for (const Technique& technique : registry().all()) {
            const auto suits = [&](const Light& light) {
                return !light.shadows || std::ranges::count(technique.lights, light.type) > 0;
            };
            if (std::ranges::all_of(lights, suits)) panes.push_back({Settings(technique)});
        }
    }
    return panes;
}

}  // namespace

Stage open_stage(const Arguments& arguments) {
    parse_panes(arguments.specs, {});  // A typo is reported before a large model is loaded.
    Stage stage = Stage::open(arguments.subject, [&](const Document& document) {
        return as_usage("--set", [&] { return with_overrides(document, arguments.overrides); });
    });
    const std::vector<Light>& lights = stage.document.lights;
    if (!arguments.specs.empty()) stage.document.panes = parse_panes(arguments.specs, lights);
    if (arguments.light >= lights.size()) {
        throw UsageError(
            fmt::format("--light: there is no light {}; the last is {}", arguments.light, lights.size() - 1));
    }
    for (const std::string& warning : stage.warnings()) fmt::print(stderr, "shadowlab: warning: {}\n", warning);
    return stage;
}

void check_output(const Arguments& arguments, const Stage& stage, std::string_view extension) {
    const fs::path& path = arguments.output;
    if (lower_case(path.extension().string()) != extension) {
        throw UsageError(
            fmt::format("-o: {} writes a {} file, and not '{}'", arguments.command, extension, path.string()));
    }
    if (!fs::is_directory(fs::absolute(path).parent_path()))
        throw Error("cannot write {}: there is no such folder", path.string());
    if (stage.is_made_from(path)) throw Error("will not overwrite {}: the scene is made from it", path.string());
}

}  // namespace shadowlab::cli
