#include "ui/studies.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "core/track.hpp"

namespace shadowlab::ui {
namespace {

constexpr const char* comparing = "Comparing every technique";

std::vector<double> values_along(const Track& track) {
    constexpr int count = 21;
    std::vector<double> values;
    for (int i = 0; i < count; ++i) {
        const double value = track.value(i / (count - 1.0));
        if (values.empty() || value != values.back()) values.push_back(value);
    }
    return values;
}

}  // namespace

bool Studies::start(std::string doing, Worker::Job job) {
    if (worker_.is_busy()) {
        session_.messages.warn("One thing at a time: wait for that, or cancel it.");
        return false;
    }
    try {
        worker_.start(std::move(doing), std::move(job));
    } catch (const std::exception& error) {
        session_.messages.fail(error.what());
    }
    return worker_.is_busy();
}

void Studies::compare_all() {
    const auto job = [this, stage = session_.from_inside(), size = size, light = session_.light,
                      all = session_.settings_of_all()](gl::Device& device, const Progress& progress) {
        Renderer renderer(device, Tracing::wait);
        renderer.update(stage, size);
        Comparison comparison(renderer, stage, light);
        for (size_t i = 0; i < all.size(); ++i) {
            progress(static_cast<double>(i) / static_cast<double>(all.size()));
            try {
                worker_.post([this, result = comparison.measure(all[i], false)] {
                    if (table) table->results.push_back(result);
                });
            } catch (const std::runtime_error& error) {  // One that does not fit in memory need not stop the rest.
                worker_.post([this, why = std::string(error.what())] { session_.messages.warn(why); });
            }
        }
    };
    if (start(comparing, job)) table = {session_.from_inside().document};
}

void Studies::tune(size_t pane) {
    const Settings& settings = session_.document().panes[pane].settings;
    const bool all_heights = tunes_all_heights && session_.document().lights[session_.light].is_sun();
    const auto heights = all_heights ? std::vector<double>{10, 30, 50, 75} : std::vector<double>();
    const auto job = [this, pane, settings, heights, stage = session_.from_inside(), size = size,
                      light = session_.light,
                      showing = session_.showing](gl::Device& device, const Progress& progress) {
        Judge judge(device, stage, size, light, heights);
        const Tuning tuning = shadowlab::tune(judge, settings, progress);
        worker_.post([this, pane, tuning, showing] { apply(pane, tuning, showing); });
    };
    start("Tuning " + settings.technique().id, job);
}

void Studies::apply(size_t pane, const Tuning& tuning, size_t showing) {
    std::vector<PaneSetup>& panes = session_.document().panes;
    if (showing != session_.showing || pane >= panes.size() || panes[pane].settings != tuning.start) {
        return session_.messages.warn(fmt::format(
            "The pane changed while it was being tuned, so it was left alone. The result was {}", tuning.tuned.spec()));
    }
    panes[pane].settings = tuning.tuned;
    tuned = {pane, tuning};
    session_.messages.say(fmt::format("Tuned: the error went from {} to {}.", format_percent(tuning.before.error),
                                      format_percent(tuning.after.error)));
}

void Studies::plot(size_t pane, const Parameter& parameter) {
    start("Plotting " + parameter.key, [this, pane, &parameter, stage = session_.from_inside(), size = size,
                                        light = session_.light](gl::Device& device, const Progress& progress) {
        Judge judge(device, stage, size, light);
        const Track track(parameter);
        Curve result{pane, stage.document,
                     sweep(judge, stage.document.panes[pane].settings, parameter, values_along(track), progress)};
        result.sweep.is_geometric = track.is_geometric();
        worker_.post([this, result] { curve = result; });
    });
}

void Studies::export_view(const Snapshot& snapshot, const std::filesystem::path& path) {
    start("Exporting " + path.filename().string(),
          [this, snapshot, path, stage = session_.stage](gl::Device& device, const Progress& progress) {
              Renderer renderer(device, Tracing::wait);
              const Image image = Snapshot(snapshot).take(renderer, stage);
              progress(0.7);
              write_png(path, image);
              worker_.post([this, path] { session_.messages.say("Saved " + path.string()); });
          });
}

void Studies::close_table() {
    if (worker_.doing() == comparing) worker_.cancel();
    table.reset();
}

bool Studies::poll() {
    if (scene_file_.is_stale(session_.stage.file)) close_table();
    try {
        return worker_.poll();
    } catch (const std::exception& error) {
        session_.messages.fail(error.what());
        return true;
    }
}

}  // namespace shadowlab::ui
