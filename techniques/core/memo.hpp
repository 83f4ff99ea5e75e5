#pragma once

#include <any>
#include <atomic>
#include <functional>
#include <tuple>
#include <utility>

namespace shadowlab {

/// A number that has never been returned before, to stand for a new state of something.
inline size_t next_version() {
    static std::atomic<size_t> latest = 0;
    return ++latest;
}

/// Remembers what a piece of work was last done from, so that it is redone only when one of its inputs changes:
///
///     if (drawn.is_stale(scene_version, light)) draw();
class Memo {
public:
    /// True unless the last call had equal inputs. Either way, they are the ones now remembered.
    template <class... Inputs>
    bool is_stale(const Inputs&... inputs) {
        const auto* last = std::any_cast<std::tuple<Inputs...>>(&last_);
        if (last && *last == std::tie(inputs...)) return false;
        last_ = std::tuple<Inputs...>(inputs...);
        return true;
    }

    /// The same, for work that may throw: it is then left stale.
    template <class... Inputs>
    void redo_if_stale(const std::tuple<Inputs...>& inputs, const std::function<void()>& work) {
        if (!is_stale(inputs)) return;
        std::any doing = std::exchange(last_, {});
        work();
        last_ = std::move(doing);
    }

    void forget() { last_.reset(); }

private:
    std::any last_;
};

}  // namespace shadowlab
