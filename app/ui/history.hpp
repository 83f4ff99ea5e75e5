#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "document/document.hpp"

namespace shadowlab::ui {

/// Undo and redo. Moving the camera or the time is looking, and not work, so it is neither recorded nor undone.
class History {
public:
    explicit History(const Document& start) : states_{start} {}

    /// Call it between gestures, so that a whole drag is one step.
    void record(const Document& now);

    /// One step back for -1, or forward again for 1. Returns false if there is none.
    bool step(Document& document, int direction);

    /// Changes every state alike, in a way that is not work.
    void revise(const std::function<void(Document&)>& change) { std::ranges::for_each(states_, change); }

private:
    std::vector<Document> states_;
    size_t current_ = 0;
};

}  // namespace shadowlab::ui
