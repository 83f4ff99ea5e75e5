// What OBJ and MTL files have in common: how they are cut into statements, and how they name other files.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/files.hpp"

namespace shadowlab {

/// Steps through a file's statements, whatever its line ends, with comments removed and continued lines joined.
class Statements {
public:
    explicit Statements(const fs::path& path);

    /// False at the end.
    bool next();

    const std::string& keyword() const { return keyword_; }  ///< In lower case.
    std::string_view arguments() const { return std::string_view(statement_).substr(arguments_start_); }
    const fs::path& path() const { return path_; }

    /// Where this statement starts, in bytes.
    size_t place() const { return place_; }
    size_t file_size() const { return text_->size(); }

    /// Makes the statement at a `place` this one.
    void go_to(size_t place);

    /// Cuts those still to come into runs of about this length, which different threads may read.
    std::vector<Statements> in_runs_of(size_t bytes) const;

    /// Names the file, the line and the statement.
    Error error(std::string_view problem) const;

private:
    std::string_view take_line();

    fs::path path_;
    std::shared_ptr<const std::string> text_;
    size_t place_ = 0;
    size_t line_start_ = 0;
    size_t position_ = 0;  ///< Of the next line.
    size_t end_ = 0;
    std::string statement_;
    std::string keyword_;
    size_t arguments_start_ = 0;
};

/// The file at an absolute path, or at one that differs from it only in letter case.
std::optional<fs::path> find_in_any_case(const fs::path& path);

/// Finds the file that a statement names, despite quotes, backslashes, the wrong letter case, or leading folders that
/// exist only on the machine that wrote it.
std::optional<fs::path> find_named_file(const fs::path& folder, std::string_view name);

}  // namespace shadowlab
