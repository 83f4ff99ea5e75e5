#pragma once

#include <optional>
#include <vector>

#include "frame/snapshot.hpp"
#include "measure/comparison.hpp"
#include "measure/sweep.hpp"
#include "measure/tuner.hpp"
#include "ui/session.hpp"
#include "ui/worker.hpp"

namespace shadowlab::ui {

/// The measurements that take seconds, and their results. Each works on a copy of the stage as it was when asked.
class Studies {
public:
    explicit Studies(Session& session) : session_(session) {}

    struct Table {
        Document of;
        std::vector<Result> results;
        bool shows_passes = false;
    };
    struct Curve {
        size_t pane;
        Document of;
        Sweep sweep;
    };
    struct Tuned {
        size_t pane;
        Tuning tuning;
    };

    std::optional<Table> table;
    std::optional<Curve> curve;
    std::optional<Tuned> tuned;
    bool tunes_all_heights = false;
    glm::ivec2 size{1};  ///< Of the window's picture.

    void compare_all();
    void close_table();
    void tune(size_t pane);
    void plot(size_t pane, const Parameter& parameter);
    void export_view(const Snapshot& snapshot, const std::filesystem::path& path);

    /// Returns whether there is anything new to show.
    bool poll();
    Worker& worker() { return worker_; }

private:
    /// Returns false, and says why, if the worker is busy.
    bool start(std::string doing, Worker::Job job);
    void apply(size_t pane, const Tuning& tuning, size_t showing);

    Session& session_;
    Memo scene_file_;
    Worker worker_;
};

}  // namespace shadowlab::ui
