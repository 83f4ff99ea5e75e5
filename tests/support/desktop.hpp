#pragma once

#include <string>

#include "core/model/image.hpp"
#include "support/system.hpp"

namespace shadowlab::test {

/// The real program in a real window, driven by xdotool. Places count from the window's top left.
class Desktop {
public:
    explicit Desktop(const std::string& arguments);
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop() { end(); }

    void press(const std::string& key) const;
    void enter(const std::string& text) const;  ///< Types it, and presses Return.
    void drag(glm::ivec2 from, glm::ivec2 to) const;
    void resize(glm::ivec2 size) const;

    /// As the X server has it, top row first.
    Image screen() const;

    /// The screen, once the program has gone to sleep.
    Image when_still() const;

    std::string title() const;
    bool is_running() const;

    Scratch folder;  ///< The program's working folder.

private:
    void end() const;

    std::string process_;
    std::string window_;
};

/// The share of the pixels in a rectangle that differ between two screens.
double share_changed(const Image& before, const Image& after, glm::ivec2 low, glm::ivec2 high);

}  // namespace shadowlab::test
