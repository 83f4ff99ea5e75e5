#pragma once

#include <deque>
#include <string>

#include "core/stopwatch.hpp"

namespace shadowlab::ui {

struct Message {
    enum class Kind { news, warning, error };

    std::string text;
    Kind kind = Kind::news;
    Stopwatch age;
};

/// The last few things that the window has had to tell the user.
class Messages {
public:
    void say(std::string text) { add({std::move(text), Message::Kind::news}); }
    void warn(std::string text) { add({std::move(text), Message::Kind::warning}); }
    void fail(std::string text) { add({std::move(text), Message::Kind::error}); }

    /// Returns whether any went.
    bool forget_old();
    void clear() { all_.clear(); }

    /// Oldest first.
    const std::deque<Message>& all() const { return all_; }

private:
    void add(Message message);

    std::deque<Message> all_;
};

}  // namespace shadowlab::ui
