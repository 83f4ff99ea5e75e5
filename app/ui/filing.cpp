#include "ui/filing.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/gl/shader_files.hpp"
#include "core/own_filter.hpp"
#include "core/text.hpp"
#include "techniques/registry.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {

void Filing::open(const std::string& name) {
    if (!names_own_filter(name)) return loading.open(name);
    try {
        const Settings before = session_.document().panes[session_.pane].settings;
        session_.put(session_.pane, before.carried_to(registry().find(name)));
    } catch (const std::exception& error) {
        session_.messages.fail(error.what());
    }
}

fs::path Filing::start_for_browsing() const {
    return session_.stage.is_bundled() ? fs::current_path() / "" : session_.stage.file;
}

void Filing::browse() {
    dialog_.open({"Open a model, a scene or a shader",
                  {".obj", ".toml", ".glsl"},
                  start_for_browsing(),
                  false,
                  [this](const fs::path& path) { open(path.string()); }});
}

void Filing::browse_to_add() {
    dialog_.open({"Add a model", {".obj"}, start_for_browsing(), false, [this](const fs::path& path) {
                      if (lower_case(path.extension().string()) != ".obj")
                          throw Error("Only an .obj model can be added.");
                      loading.add(path);
                  }});
}

void Filing::copy_shader() {
    const fs::path shader =
        gl::shader_path(session_.document().panes[session_.pane].settings.technique().filter_shader);
    ask_where("Save your copy of the shader", "my_" + shader.filename().string(), [this, shader](const fs::path& path) {
        write_file(path, read_bytes(shader));
        open(path.string());
        session_.messages.say(fmt::format("Edit {}. It reloads whenever you save it.", path.string()));
    });
}

void Filing::save_to(const fs::path& path, const std::function<void()>& then) {
    session_.save(path);
    if (then) then();
}

void Filing::save(const std::function<void()>& then) {
    if (!session_.has_own_file() || session_.stage.is_file_ahead()) return save_as(then);
    try {
        save_to(session_.stage.file, then);
    } catch (const std::exception& error) {
        session_.messages.fail(error.what());
    }
}

void Filing::save_as(const std::function<void()>& then) {
    fs::path start = session_.stage.is_bundled() ? session_.stage.file.filename() : session_.stage.file;
    const bool is_behind = session_.has_own_file() && session_.stage.is_file_ahead();
    dialog_.open({is_behind ? "Save the scene: its file has changed on disk since it was opened" : "Save the scene",
                  {".toml"},
                  start.replace_extension(".toml"),
                  true,
                  [this, then](const fs::path& path) { save_to(path, then); }});
}

void Filing::ask_where(std::string title, const fs::path& name, const std::function<void(const fs::path&)>& write) {
    dialog_.open({std::move(title), {name.extension().string()}, name, true, [this, write](const fs::path& path) {
                      if (session_.stage.is_made_from(path)) throw Error("The scene is made from that file.");
                      write(path);
                  }});
}

void Filing::quit() {
    after_asking([this] { has_quit_ = true; });
}

void Filing::after_asking(std::function<void()> action) {
    if (!session_.has_unsaved_work()) return action();
    pending_ = std::move(action);
    is_asking_ = true;
}

void Filing::draw_question(DialogKeys keys) {
    if (std::exchange(is_asking_, false)) ImGui::OpenPopup("unsaved");
    if (!begin_dialog("unsaved", {em(24), 0})) return;
    dialog_title("Save the changes first?");
    paragraph(
        fmt::format("The settings, lights or objects of {} have changed.", session_.stage.file.filename().string()));
    ImGui::Spacing();
    const bool saves = toggle_button("Save", true) || (keys.enter && !ImGui::IsWindowAppearing());
    ImGui::SameLine();
    const bool discards = ImGui::Button("Discard");
    ImGui::SameLine();
    if (ImGui::Button("Cancel") || keys.escape || saves || discards) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (saves) save(pending_);
    if (discards) pending_();
}

void Filing::draw(DialogKeys keys) {
    dialog_.draw(keys);
    draw_question(keys);
}

}  // namespace shadowlab::ui
