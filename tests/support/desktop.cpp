#include "support/desktop.hpp"

#include <algorithm>
#include <thread>

#include "core/error.hpp"
#include "core/text.hpp"

namespace shadowlab::test {
namespace {

std::string output_of(const std::string& command) {
    return std::string(trim(shell(command).out));
}

void xdotool(const std::string& arguments) {
    shell("xdotool " + arguments);
}

/// An XWD file has a header of big-endian words, a colour table, and then rows of blue, green, red and padding.
Image decode_xwd(const std::string& file) {
    const auto word = [&](size_t index) {
        size_t value = 0;
        for (size_t i = 0; i < 4; ++i) value = value << 8 | static_cast<uint8_t>(file.at(4 * index + i));
        return value;
    };
    Image image({word(4), word(5)}, 3);
    const size_t start = word(0) + 12 * word(19);
    for (int y = 0; y < image.size.y; ++y) {
        const char* row = file.data() + start + y * word(12);
        for (int x = 0; x < image.size.x; ++x)
            std::reverse_copy(row + x * word(11) / 8, row + x * word(11) / 8 + 3, image.at(x, y));
    }
    return image;
}

}  // namespace

double share_changed(const Image& before, const Image& after, glm::ivec2 low, glm::ivec2 high) {
    double changed = 0;
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x)
            changed += std::equal(before.at(x, y), before.at(x, y) + 3, after.at(x, y)) ? 0 : 1;
    }
    return changed / (high.x - low.x) / (high.y - low.y);
}

Desktop::Desktop(const std::string& arguments)
    : process_(trim(folder.shell(fmt::format("{} {} >log 2>&1 & echo $!", program(), arguments)).out)) {
    const auto has_window = [&] {
        return !(window_ = output_of(
                     fmt::format("xdotool search --all --onlyvisible --pid {} --name ' - shadowlab'", process_)))
                    .empty();
    };
    eventually([&] { return has_window() || !is_running(); });
    if (window_.empty()) {
        end();
        throw Error("no window opened: {}", read_text(folder / "log"));
    }
    xdotool(fmt::format("windowmove {0} 0 0 windowfocus {0} mousemove 600 5", window_));
}

void Desktop::end() const {
    if (is_running()) shell("kill " + process_);
    eventually([&] { return !is_running(); });
}

void Desktop::press(const std::string& key) const {
    xdotool("key " + key);
}

void Desktop::enter(const std::string& text) const {
    when_still();
    xdotool(fmt::format("type '{}'", text));
    press("Return");
    when_still();
}

/// ImGui looks at the pointer once a frame, so each step waits until it has been seen.
void Desktop::drag(glm::ivec2 from, glm::ivec2 to) const {
    for (const std::string& step : {fmt::format("mousemove {} {}", from.x, from.y), std::string("mousedown 1"),
                                    fmt::format("mousemove {} {}", to.x, to.y), std::string("mouseup 1")}) {
        xdotool(step);
        when_still();
    }
    xdotool("mousemove 600 5");
}

void Desktop::resize(glm::ivec2 size) const {
    xdotool(fmt::format("windowsize {} {} {}", window_, size.x, size.y));
}

Image Desktop::screen() const {
    const Outcome dump = shell("xwd -silent -id " + window_);
    if (dump.status != 0) throw Error("no picture of window {}: {}{}", window_, dump.err, read_text(folder / "log"));
    return decode_xwd(dump.out);
}

Image Desktop::when_still() const {
    const auto time_used = [&] { return output_of(fmt::format("cut -d' ' -f14,15 /proc/{}/stat", process_)); };
    const bool is_asleep = eventually([&] {
        const std::string before = time_used();
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        return time_used() == before;
    });
    if (!is_asleep) throw Error("the window never stops using the CPU");
    return screen();
}

std::string Desktop::title() const {
    return output_of("xdotool getwindowname " + window_);
}

bool Desktop::is_running() const {
    const std::string status = output_of(fmt::format("cat /proc/{}/stat", process_));
    return !status.empty() && !contains(status, ") Z ");
}

}  // namespace shadowlab::test
