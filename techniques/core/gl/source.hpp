// GLSL has no #include, so a shader's files are put together here.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/gl/shader.hpp"

namespace shadowlab::gl {

class Source {
public:
    /// Gives a file's text.
    using Reader = std::function<std::string(const std::string&)>;

    /// See hoisting.hpp for `hoist`.
    Source(const Shader& shader, const Reader& read, bool hoist = false);

    std::vector<GLenum> stages() const;

    /// What the compiler is given for one stage.
    std::string text(GLenum stage) const;

    /// The texts of its `publish` calls. In the GLSL, each has become its place in this list, counted from 1.
    const std::vector<std::string>& labels() const { return labels_; }

    /// Whether the text gives a uniform a value of its own.
    bool initialises(const std::string& name) const;

    /// A compiler's log, with the file and line that each message is about.
    std::string name_files(const std::string& log) const;

    bool operator<(const Source& other) const { return body_ < other.body_; }

private:
    /// Of a line. GLSL's own #line can name a file too, but Mesa forgets that in most of its messages.
    struct Origin {
        size_t file = 0;
        int line = 0;
    };

    void append(const std::string& file, const Defines& defines, const Reader& read);

    void number_label(std::string& line);

    std::vector<std::string> files_;
    std::vector<Origin> origins_;
    std::vector<std::string> labels_;
    std::string body_;
};

}  // namespace shadowlab::gl
