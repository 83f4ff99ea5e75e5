#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

#include "core/scene/truth.hpp"

namespace shadowlab {

/// Traces one light's truth on a thread of its own, always working toward the latest request.
class Tracer {
public:
    struct Request {
        std::shared_ptr<const Scene> scene;
        Camera camera;
        Light light;
        bool preview = false;  ///< Trace a small picture first, to keep up with a drag.

        bool operator==(const Request&) const = default;
    };

    struct Result {
        std::shared_ptr<const Truth> truth;  ///< Null until the first round is done.
        bool is_current = false;             ///< False while it still answers an earlier request.
        double ms = 0;                       ///< The time that it took to trace.

        bool is_final() const { return is_current && truth->progress == 1; }
        bool operator==(const Result&) const = default;
    };

    Tracer();
    Tracer(const Tracer&) = delete;
    Tracer& operator=(const Tracer&) = delete;
    ~Tracer();

    /// Returns at once. Asking again for the same changes nothing.
    void request(const Request& request);

    /// Stops any work that is for something else, without starting on this.
    void drop_all_but(const Request& request);

    /// The best so far or, with `wait`, the final truth.
    Result result(bool wait);

private:
    void replace_request(const Request& request, bool wanted);
    void serve();
    void trace(const Request& request, size_t number);
    void publish(Truth truth, size_t number, double ms);

    std::mutex mutex_;
    std::condition_variable changed_;
    Request request_;
    bool wanted_ = false;
    std::atomic<size_t> request_number_ = 0;
    Result result_;
    std::exception_ptr failure_;
    bool closing_ = false;

    /// Camera rays are kept while only the light moves.
    std::shared_ptr<const Sight> sight_;
    double sight_ms_ = 0;

    std::thread thread_;
};

}  // namespace shadowlab
