#pragma once

#include <filesystem>
#include <functional>
#include <glm/glm.hpp>
#include <optional>
#include <set>
#include <string>
#include <vector>

struct GLFWwindow;

namespace shadowlab {

/// What has happened to the window since it was last asked.
struct Events {
    bool any = false;  ///< Anything at all, so the picture may need drawing.
    bool close = false;
    std::vector<std::string> keys;  ///< As the help lists them: "R", "?", "Ctrl+Shift+S", "Space", "F12".
    std::vector<std::filesystem::path> dropped;
    std::set<int> held;  ///< The keys that are still down.
};

/// A desktop window, whose OpenGL 4.5 context is current for as long as it lives.
class Window {
public:
    /// The size is in pixels of an ordinary display; left out, it suits the screen.
    explicit Window(std::optional<glm::ivec2> size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Sleeps until something happens or, if given, until that many seconds have passed.
    Events wait(std::optional<double> seconds);

    /// Takes a letter by its place on a US keyboard, which is what matters for W, A, S and D.
    bool is_held(char letter) const;

    /// As of the last wait; zero while it is minimised.
    glm::ivec2 framebuffer_size() const { return framebuffer_size_; }
    float content_scale() const;
    void set_title(const std::string& title);
    void toggle_full_screen();
    void present();

    GLFWwindow* handle() const { return handle_; }

private:
    void listen();
    void measure();

    GLFWwindow* handle_ = nullptr;
    Events events_;
    glm::ivec2 framebuffer_size_{0};
    std::string title_;
    glm::ivec4 windowed_{0};  ///< The corner and size to go back to from the full screen.
};

/// A second context on the window's driver, for another thread. Make and destroy it on the window's thread.
class SpareContext {
public:
    SpareContext();
    SpareContext(const SpareContext&) = delete;
    SpareContext& operator=(const SpareContext&) = delete;
    ~SpareContext();

    /// Runs `work` with the context current on the calling thread.
    void use(const std::function<void()>& work);

private:
    GLFWwindow* handle_ = nullptr;
};

}  // namespace shadowlab
