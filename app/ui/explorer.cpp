// The window's main loop. It draws when something has happened, measures when nothing has, and otherwise sleeps.
#include "ui/explorer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "core/files.hpp"
#include "ui/commands.hpp"
#include "ui/imgui_versions.hpp"
#include "ui/navigation.hpp"
#include "ui/panels.hpp"

namespace shadowlab::ui {
namespace {

/// ImGui shows the effect of a click a frame later, and lays out what that opens in another.
constexpr int frames_to_settle = 3;
constexpr double seconds_between_checks = 0.015;

/// How soon a shader or scene file that has been saved is noticed.
constexpr double seconds_between_looks = 0.4;

fs::path unused_screenshot_name(const fs::path& scene) {
    for (int number = 1;; ++number) {
        fs::path path = fs::current_path() / fmt::format("{}-{}.png", scene.stem().string(), number);
        if (!fs::exists(path)) return path;
    }
}

class Explorer {
public:
    Explorer(Window& window, Gui& gui, const Stage& stage, bool presenting)
        : window_(window), gui_(gui), session_(stage) {
        session_.presenting = presenting;
    }

    void run() {
        while (!filing_.has_quit()) {
            take(window_.wait(patience()));
            if (is_minimised()) continue;
            if (frames_owed_ > 0) draw_frame();
            if (do_background_work()) frames_owed_ = std::max(frames_owed_, 2);
        }
    }

private:
    bool is_minimised() const { return window_.framebuffer_size().x == 0 || window_.framebuffer_size().y == 0; }

    /// How long the loop may sleep.
    std::optional<double> patience() {
        if (is_minimised()) return std::nullopt;
        if (frames_owed_ > 0) return 0;
        if (filing_.loading.current()) return filing_.loading.current()->is_done() ? 0 : 0.05;
        return panes_.is_busy() || studies_.worker().is_busy() ? seconds_between_checks : seconds_between_looks;
    }

    void take(const Events& events) {
        if (events.any) frames_owed_ = frames_to_settle;
        if (events.close) filing_.quit();
        if (!events.dropped.empty()) filing_.open(events.dropped.front().string());
        keys_.insert(keys_.end(), events.keys.begin(), events.keys.end());
    }

    /// Returns whether there is something new to show.
    bool do_background_work() {
        if (session_.messages.forget_old() || filing_.loading.finish() || studies_.poll()) return true;
        if (filing_.loading.current())
            return progress_shown_.is_stale(std::lround(25 * filing_.loading.current()->progress()));
        try {
            if (follow_files()) return true;
            if (panes_.measure(session_, !studies_.worker().is_busy())) return true;
            if (panes_.is_busy() || !session_.plays_once_measured) return false;
            session_.toggle_playing();
            return true;
        } catch (const std::exception& error) {  // A figure that cannot be had is no reason to lose the user's work.
            session_.messages.fail(error.what());
            panes_.give_up();
            return true;
        }
    }

    bool follow_files() {
        if (since_looking_.milliseconds() < 900 * seconds_between_looks) return false;
        since_looking_ = {};
        if (!panes_.reload_shaders()) return filing_.loading.follow_file();
        controls_fault_.clear();
        try {
            session_.reload_own_filters();
        } catch (const Error& error) {
            controls_fault_ = error.what();
        }
        return true;
    }

    bool was_pressed(std::string_view key) const { return std::ranges::count(keys_, key) > 0; }

    /// The one that is most in the way.
    void close_something() {
        if (std::exchange(session_.shows_help, false)) return;
        if (studies_.worker().is_busy()) return studies_.worker().cancel();
        if (studies_.table) return studies_.close_table();
        const bool is_steps_probe = session_.probe && session_.probe->point;
        if ((!is_steps_probe && std::exchange(session_.probe, std::nullopt)) ||
            std::exchange(session_.presenting, false))
            return;
        session_.probe.reset();
        session_.magnifying = session_.shows_histogram = false;
    }

    void follow_keys() {
        const bool in_dialog = keys_are_taken();
        if (was_pressed("Esc") && !in_dialog) close_something();
        for (const std::string& key : keys_) {
            const auto command = std::ranges::find(commands_, key, &Command::key);
            if (command != commands_.end() && !in_dialog && command->is_enabled()) command->run();
        }
    }

    /// Enter is kept back until ImGui has had all that was typed before it.
    void forget_keys() {
        std::erase_if(keys_, [](const std::string& key) { return key != "Enter" || !has_input_waiting(); });
        if (has_input_waiting()) frames_owed_ = frames_to_settle;
    }

    void draw_frame() {
        --frames_owed_;
        gui_.begin_frame(hall_zoom());
        follow_keys();
        if (session_.playing) session_.document().time += std::min(ImGui::GetIO().DeltaTime, 0.25F);

        const Viewport viewport = draw_panels();
        const bool is_flying = viewport.interact(session_, window_);
        if (is_flying || session_.playing) frames_owed_ = std::max(frames_owed_, 1);

        session_.draw_or_revert([&] { panes_.draw(session_, viewport); });
        studies_.size = viewport.picture_size(session_);
        draw_overlays(viewport);
        forget_keys();

        if (!ImGui::IsAnyItemActive()) session_.record_history();

        Gui::clear();
        panes_.show(session_, viewport);
        Gui::end_frame();
        if (frames_to_screenshot_ > 0 && --frames_to_screenshot_ == 0)
            save_screenshot(viewport.pixels + glm::ivec2(0, viewport.pixels_below));
        window_.present();
        window_.set_title(session_.title() + " - shadowlab");
    }

    /// A presentation has text of a fixed share of the window.
    std::optional<float> hall_zoom() const {
        if (!session_.presenting) return std::nullopt;
        const glm::vec2 times = glm::vec2(window_.framebuffer_size()) / glm::vec2(1067, 600) / window_.content_scale();
        return std::round(20 * std::min(times.x, times.y)) / 20;
    }

    /// Returns what room they leave for the picture.
    Viewport draw_panels() {
        const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
        const bool has_panels = session_.has_panels();
        const float foot = session_.presenting && session_.in_lesson ? lesson_band(session_, lessons_, display) : 0;
        const float top = has_panels ? menu_bar(commands_, session_) : 0;
        const float side = has_panels ? std::round(std::min(em(23), display.x / 2)) : 0;
        if (has_panels)
            side_bar(session_, panes_, studies_, filing_, lessons_, {{display.x - side, top}, {side, display.y - top}});
        const Area area{{0, top}, glm::max(display - glm::vec2(side, top + foot), 1.0F)};
        const glm::vec2 scale = to_glm(ImGui::GetIO().DisplayFramebufferScale);
        return {area, glm::ceil(area.size * scale), static_cast<int>(foot * scale.y)};
    }

    void draw_overlays(const Viewport& viewport) {
        if (session_.flipped) flipped_card(viewport.area);
        for (size_t i = 0; i < session_.pane_count() && !session_.flipped; ++i) {
            session_.presenting ? hall_card(session_, i, *panes_.find(i), viewport)
                                : pane_card(session_, i, *panes_.find(i), viewport, panes_.truth_progress());
        }
        if (session_.has_panels()) time_panel(session_, viewport.area);
        draw_frusta(session_, panes_, viewport);
        histogram_panel(session_, panes_, viewport.area);
        if (session_.probe) inspector_panel(session_, panes_.explanation(), session_.probe->pane, viewport.area);
        magnifier_panel(session_, panes_, viewport.area);
        compare_panel(session_, studies_, viewport.area);
        if (frames_to_screenshot_ == 0)
            messages_panel(session_, filing_.loading, studies_.worker(),
                           controls_fault_.empty() ? panes_.shader_fault() : controls_fault_, viewport.area);
        help_panel(commands_, session_);
        const DialogKeys keys{was_pressed("Enter") && !has_input_waiting(), was_pressed("Esc")};
        filing_.draw(keys);
        export_dialog_.draw(session_, studies_, filing_, keys);
    }

    /// Waits a frame, for the menu that asked for it to close.
    void ask_for_screenshot() {
        frames_to_screenshot_ = 2;
        frames_owed_ = frames_to_settle + 1;
    }

    void save_screenshot(glm::ivec2 size) {
        Image image(size, 3);
        glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, image.bytes.data());
        try {
            const fs::path path = unused_screenshot_name(session_.stage.file);
            write_png(path, image);
            session_.messages.say(fmt::format("Saved {}", path.string()));
        } catch (const Error& error) {
            session_.messages.fail(error.what());
        }
    }

    Window& window_;
    Gui& gui_;
    gl::Device device_;
    Session session_;
    LivePanes panes_{device_};
    Filing filing_{session_};
    Studies studies_{session_};
    Lessons lessons_{session_, filing_};
    ExportDialog export_dialog_;
    std::vector<Command> commands_ =
        make_commands(session_, filing_, studies_, lessons_, export_dialog_, window_, [this] { ask_for_screenshot(); });
    std::vector<std::string> keys_;
    int frames_owed_ = frames_to_settle;
    int frames_to_screenshot_ = 0;
    Stopwatch since_looking_;
    Memo progress_shown_;
    std::string controls_fault_;  ///< In the lines by which a user's own filter declares its controls.
};

}  // namespace

void explore(const Loader::Job& open, std::optional<glm::ivec2> size, bool presenting) {
    Loader loader("the scene", open);
    Typefaces typefaces;
    std::optional<Window> window;
    try {
        window.emplace(size);
    } catch (const Error&) {
        loader.take();  // A mistake in the command matters more than the lack of a display.
        throw;
    }
    Gui gui(*window, typefaces);
    if (loading_panel(loader, *window, gui)) Explorer(*window, gui, loader.take(), presenting).run();
}

}  // namespace shadowlab::ui
