#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace shadowlab {

void parallel_for(size_t count, const std::function<void(size_t)>& work) {
    std::atomic<size_t> next = 0;
    const auto drain = [&] {
        for (size_t i = next++; i < count; i = next++) work(i);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<size_t>(count, std::thread::hardware_concurrency())) {
        helpers.push_back(std::async(std::launch::async, drain));
    }
    drain();
    for (auto& helper : helpers) helper.get();
}

}  // namespace shadowlab
