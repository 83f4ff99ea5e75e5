#include "measure/comparison.hpp"

#include "measure/timing.hpp"

namespace shadowlab {

Result Comparison::measure(const Settings& settings, bool with_pictures) {
    Pane pane(renderer_);
    pane.draw({settings});
    Result result{.settings = settings,
                  .scores = scorer_.score(pane.shadows(), light_).value(),
                  .memory_bytes = pane.shadows().memory_bytes(),
                  .notes = pane.shadows().notes()};
    if (with_pictures) {
        result.shaded = pane.capture({settings});
        result.error = pane.capture({settings, "error"}, {light_});
    }

    std::vector<double> times(3);
    for (double& ms : times) ms = time_from_nothing(renderer_, pane, stage_, settings);
    result.ms = quantile(times, 0.5);
    return result;
}

}  // namespace shadowlab
