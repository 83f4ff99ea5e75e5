#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <mutex>
#include <string>
#include <vector>

#include "measure/judge.hpp"
#include "platform/window.hpp"

namespace shadowlab::ui {

/// Runs one long job at a time, on a thread and an OpenGL context of its own, so that the window never waits.
class Worker {
public:
    /// The progress function throws once the job has been cancelled.
    using Job = std::function<void(gl::Device&, const Progress&)>;

    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { cancel(); }

    /// Only while it is not busy.
    void start(std::string doing, Job job);
    void cancel() { is_cancelled_ = true; }

    /// For a job to hand over a result: `deliver` runs later, on the window's thread.
    void post(std::function<void()> deliver);

    /// Runs what was posted, and rethrows what the job threw. Returns whether there is anything new to show.
    bool poll();

    bool is_busy() const { return running_.valid(); }
    const std::string& doing() const { return doing_; }
    float progress() const { return shown_progress_; }

private:
    std::unique_ptr<SpareContext> context_;
    std::string doing_;
    std::atomic<bool> is_cancelled_ = false;
    std::atomic<float> progress_ = 0;
    float shown_progress_ = 0;
    std::mutex mutex_;
    std::vector<std::function<void()>> posted_;
    std::future<void> running_;  ///< Last, so that it is waited for before the rest goes.
};

}  // namespace shadowlab::ui
