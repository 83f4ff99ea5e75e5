// What any bytes at all must do in our own readers: load, or be refused with a message. The fuzzer and the seeded
// property test both come through here.
#pragma once

#include <stdexcept>

#include "core/error.hpp"
#include "core/own_filter.hpp"
#include "document/stage.hpp"
#include "support/system.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::test {

inline void require(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

/// Nothing that has been read may fail to be saved, or to be read again.
inline void require_no_failure(const std::function<void()>& action) {
    const std::string failure = failure_of(action);
    require(failure.empty(), failure.c_str());
}

inline void save_and_reopen(Stage stage, const Scratch& scratch) {
    const fs::path copy = scratch / "saved.toml";
    const std::string saved = scene_file_text(copy, {stage.document, stage.lesson()});
    require(scene_file_text(copy, read_scene_file(scratch.write(copy, saved))) == saved,
            "what was saved reopens as something else");
    stage.save(scratch.write(copy, read_bytes(stage.file)));  // This keeps the comments.
    require(scene_file_text(copy, {Stage::open(copy.string()).document}) == scene_file_text(copy, {stage.document}),
            "comments changed the file");
}

inline void read_as_scene(std::string_view text, const Scratch& scratch) {
    scratch.write("t.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
    const Stage stage = Stage::open(scratch.write("a.toml", text).string());
    require(!glm::any(glm::isnan(stage.camera({16, 9}).forward())) && !glm::any(glm::isnan(stage.light(0).place())),
            "a direction is no number");
    require_no_failure([&] { save_and_reopen(stage, scratch); });
}

/// What follows a line of `@` is its library, a.mtl.
inline void read_as_model(std::string_view text, const Scratch& scratch) {
    constexpr std::string_view divider = "\n@\n";
    const size_t end = std::min(text.find(divider), text.size());
    scratch.write("a.mtl", text.substr(std::min(end + divider.size(), text.size())));
    Stage::open(scratch.write("a.obj", text.substr(0, end)).string());
}

inline void read_as_spec(std::string_view text, const Scratch& scratch) {
    const Settings settings = registry().parse_spec(text, scratch / "");
    if (settings.technique().is_own()) return;
    require_no_failure(
        [&] { require(registry().parse_spec(settings.spec()) == settings, "a SPEC changed on its way round"); });
}

/// The first byte chooses the reader. Returns the message, if the rest was refused.
inline std::string read_anything(std::string_view bytes, const Scratch& scratch) {
    if (bytes.empty()) return {};
    const std::string_view text = bytes.substr(1);
    return failure_of([&] {
        switch (bytes[0]) {
            case 'O': read_as_model(text, scratch); break;
            case 'T': read_as_scene(text, scratch); break;
            case 'G': make_own_filter(scratch / "a.glsl", text, registry().all()); break;
            default: read_as_spec(text, scratch);
        }
    });
}

}  // namespace shadowlab::test
