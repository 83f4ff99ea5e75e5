#pragma once

#include <glad/gl.h>

#include <cstddef>
#include <utility>

namespace shadowlab::gl {

/// What this thread's handles own right now. It tells each technique's memory, and shows leaks.
struct Usage {
    size_t objects = 0;
    size_t bytes = 0;

    bool operator==(const Usage&) const = default;
};
inline thread_local Usage usage;

/// Owns one OpenGL object, and deletes it when it goes.
class Handle {
public:
    using Deleter = void (*)(GLuint);

    Handle() = default;
    Handle(GLuint id, Deleter deleter, size_t bytes = 0) : id_(id), deleter_(deleter), bytes_(bytes) {
        usage.objects += 1;
        usage.bytes += bytes;
    }
    Handle(Handle&& other) noexcept { *this = std::move(other); }
    Handle& operator=(Handle&& other) noexcept {
        std::swap(id_, other.id_);
        std::swap(deleter_, other.deleter_);
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    ~Handle() {
        if (!deleter_) return;
        deleter_(id_);
        usage.objects -= 1;
        usage.bytes -= bytes_;
    }

    GLuint id() const { return id_; }

private:
    GLuint id_ = 0;
    Deleter deleter_ = nullptr;
    size_t bytes_ = 0;
};

}  // namespace shadowlab::gl
