// Scratch files and other programs.
#pragma once

#include <functional>
#include <string>

#include "core/files.hpp"

namespace shadowlab::test {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

Outcome shell(const std::string& command);

/// A new folder that is removed afterwards.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    fs::path operator/(const fs::path& name) const { return folder_ / name; }

    /// Makes any folders on the way.
    fs::path write(const fs::path& name, std::string_view bytes) const;

    /// Runs a shell command in the folder.
    Outcome shell(const std::string& command) const;

private:
    fs::path folder_;
};

/// The built program, quoted for a shell.
std::string program();

/// Where it was built.
fs::path build_folder();

/// A file or folder under tests/data.
inline fs::path test_data(const fs::path& name) {
    return data_folder() / "tests" / "data" / name;
}

/// What `action` throws; empty if it does not.
std::string failure_of(const std::function<void()>& action);

/// Waits for a condition, for much longer than it should ever take.
bool eventually(const std::function<bool()>& holds);

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace shadowlab::test
