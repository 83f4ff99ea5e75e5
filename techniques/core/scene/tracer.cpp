#include "core/scene/tracer.hpp"

#include <utility>

#include "core/stopwatch.hpp"

namespace shadowlab {
namespace {

/// A hard shadow, a few hundred pixels wide, takes less than a frame.
Truth trace_preview(const Tracer::Request& request) {
    Camera small = request.camera;
    small.size = glm::max(small.size / (1 + std::max(small.size.x, small.size.y) / 640), 1);
    Light hard = request.light;
    hard.size = 0;
    const auto sight = std::make_shared<const Sight>(trace_sight(*request.scene, small));
    Truth truth = ShadowTrace(*request.scene, sight, hard).refine([] { return false; });
    truth.progress = 0;
    return truth;
}

}  // namespace

Tracer::Tracer() : thread_([this] { serve(); }) {}

Tracer::~Tracer() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
        ++request_number_;
    }
    changed_.notify_all();
    thread_.join();
}

void Tracer::request(const Request& request) {
    const std::lock_guard lock(mutex_);
    if (request != request_ || !wanted_) replace_request(request, true);
}

void Tracer::drop_all_but(const Request& request) {
    const std::lock_guard lock(mutex_);
    if (request != request_) replace_request(request, false);
}

void Tracer::replace_request(const Request& request, bool wanted) {
    if (request.scene != request_.scene || request.camera != request_.camera) sight_ = nullptr;
    request_ = request;
    wanted_ = wanted;
    ++request_number_;
    failure_ = nullptr;
    result_.is_current = false;
    changed_.notify_all();
}

Tracer::Result Tracer::result(bool wait) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !wait || failure_ || result_.is_final(); });
    if (failure_) {
        request_ = {};
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    return result_;
}

void Tracer::serve() {
    std::unique_lock lock(mutex_);
    for (size_t served = 0;;) {
        changed_.wait(lock, [&] { return closing_ || (wanted_ && request_number_ != served); });
        if (closing_) return;
        served = request_number_;
        const Request request = request_;
        lock.unlock();
        std::exception_ptr failure;
        try {
            trace(request, served);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        if (request_number_ == served) failure_ = failure;
        changed_.notify_all();
    }
}

void Tracer::trace(const Request& request, size_t number) {
    const auto cancelled = [&] { return request_number_ != number; };
    request.scene->rays();
    if (request.preview) {
        publish(trace_preview(request), number, 0);
        // During a drag the next request is moments away, and the cores are better left to the window.
        std::unique_lock lock(mutex_);
        if (changed_.wait_for(lock, std::chrono::milliseconds(80), cancelled)) return;
    }

    std::unique_lock lock(mutex_);
    if (cancelled()) return;
    std::shared_ptr<const Sight> sight = sight_;
    lock.unlock();
    if (!sight) {
        const Stopwatch stopwatch;
        sight = std::make_shared<const Sight>(trace_sight(*request.scene, request.camera));
        sight_ms_ = stopwatch.milliseconds();
        lock.lock();
        if (cancelled()) return;
        sight_ = sight;
        lock.unlock();
    }

    const Stopwatch stopwatch;
    ShadowTrace shadow(*request.scene, sight, request.light);
    for (float progress = 0; progress < 1;) {
        Truth truth = shadow.refine(cancelled);
        if (cancelled()) return;
        progress = truth.progress;
        publish(std::move(truth), number, sight_ms_ + stopwatch.milliseconds());
    }
}

void Tracer::publish(Truth truth, size_t number, double ms) {
    const std::lock_guard lock(mutex_);
    result_ = {std::make_shared<const Truth>(std::move(truth)), number == request_number_, ms};
    changed_.notify_all();
}

}  // namespace shadowlab
