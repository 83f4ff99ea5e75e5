#include <chrono>

#include "ui/gui.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/windows.hpp"

namespace shadowlab::ui {

bool loading_panel(const Loader& loader, Window& window, Gui& gui) {
    for (auto patience = std::chrono::milliseconds(300); !loader.is_done(patience);
         patience = std::chrono::milliseconds(100)) {
        if (window.wait(0).close) return false;
        gui.begin_frame();
        const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
        begin_pinned("loading", display / 2.0F, {0.5F, 0.5F}, {em(26), 0});
        const bool waits = progress_row("Opening " + loader.name(), loader.progress());
        ImGui::End();
        Gui::clear();
        Gui::end_frame();
        window.present();
        if (!waits) return false;
    }
    return true;
}

}  // namespace shadowlab::ui
