#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace shadowlab::ui {

/// From the window's own events: ImGui misses a key that goes down and up within one frame.
struct DialogKeys {
    bool enter = false;
    bool escape = false;
};

/// Asks for a file: to browse to, or to type or paste the path of.
class FileDialog {
public:
    struct Request {
        std::string title;
        std::vector<std::string> extensions;  ///< When saving, the first is added to a name that lacks it.
        std::filesystem::path start;          ///< Its folder is shown and, when saving, its name suggested.
        bool saving = false;
        std::function<void(const std::filesystem::path&)> chosen;  ///< What it throws is shown in the dialog.
    };

    void open(Request request);
    void draw(DialogKeys keys);

private:
    struct Entry {
        bool is_file = false;
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    void enter(const std::filesystem::path& folder);
    bool draw_entries();
    void accept();

    Request request_;
    bool is_opening_ = false;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string problem_;
    std::filesystem::path to_replace_;  ///< The file that the user has been warned of.
};

}  // namespace shadowlab::ui
