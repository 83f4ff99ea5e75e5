#include "ui/file_dialog.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {
namespace {

fs::path expand_home(std::string_view typed) {
    const char* home = std::getenv("HOME");
    return home && typed.starts_with("~/") ? fs::path(home) / typed.substr(2) : fs::path(typed);
}

}  // namespace

void FileDialog::open(Request request) {
    request_ = std::move(request);
    is_opening_ = true;
    name_ = request_.saving ? request_.start.filename().string() : "";
    enter(fs::absolute(request_.start).parent_path());
}

void FileDialog::enter(const fs::path& folder) {
    std::error_code failure;
    folder_ = fs::weakly_canonical(folder, failure);
    entries_.clear();
    for (const auto& entry : fs::directory_iterator(folder_, failure)) {
        std::error_code unreadable;
        const Entry listed{!entry.is_directory(unreadable), entry.path().filename().string()};
        const bool is_wanted = !listed.is_file || std::ranges::count(request_.extensions,
                                                                     lower_case(entry.path().extension().string())) > 0;
        if (is_wanted && !listed.name.starts_with('.')) entries_.push_back(listed);
    }
    std::ranges::sort(entries_);
    if (folder_.has_relative_path()) entries_.insert(entries_.begin(), {false, ".."});
    problem_ = failure ? failure.message() : "";
    to_replace_.clear();
}

/// Returns true at a double click on a file.
bool FileDialog::draw_entries() {
    std::optional<Entry> clicked;
    ImGui::BeginChild("entries", {0, -em(5.6F)}, true);
    for (const Entry& entry : entries_) {
        if (list_item(entry.name + (entry.is_file ? "" : "/"), entry.name == name_,
                      ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups))
            clicked = entry;
    }
    ImGui::EndChild();
    if (!clicked) return false;

    const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (clicked->is_file) name_ = clicked->name;
    if (!clicked->is_file && !twice) enter(folder_ / clicked->name);
    return clicked->is_file && twice;
}

void FileDialog::accept() {
    fs::path path = folder_ / expand_home(trim(name_));
    if (fs::is_directory(path)) {
        name_.clear();
        return enter(path);
    }
    if (request_.saving && lower_case(path.extension().string()) != request_.extensions.front())
        path += request_.extensions.front();
    if (!request_.saving && !fs::exists(path)) throw Error("There is no file {}", path.string());
    if (request_.saving && fs::exists(path) && std::exchange(to_replace_, path) != path) {
        throw Error("{} exists. Save again to replace it.", path.filename().string());
    }
    request_.chosen(path);
    ImGui::CloseCurrentPopup();
}

void FileDialog::draw(DialogKeys keys) {
    if (std::exchange(is_opening_, false)) ImGui::OpenPopup("file");
    if (!begin_dialog("file", {em(38), em(30)})) return;
    dialog_title(request_.title);
    paragraph(folder_.string());
    bool accepted = draw_entries();

    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    text_field("##name", name_, ImGuiInputTextFlags_AutoSelectAll);
    accepted |= keys.enter && !ImGui::IsWindowAppearing();
    if (accepted) ImGui::SetKeyboardFocusHere(-1);
    accepted |= toggle_button(request_.saving ? "Save" : "Open", true);
    ImGui::SameLine();
    if (ImGui::Button("Cancel") || keys.escape) ImGui::CloseCurrentPopup();
    small_print(problem_, palette::danger);
    try {
        if (accepted) accept();
    } catch (const std::exception& error) {
        problem_ = error.what();
    }
    ImGui::EndPopup();
}

}  // namespace shadowlab::ui
