#include "platform/window.hpp"

#include <glad/gl.h>
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <memory>
#include <span>
#include <utility>

#include "core/error.hpp"
#include "core/finally.hpp"
#include "core/text.hpp"

namespace shadowlab {
namespace {

std::string last_failure() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

Events& events_of(GLFWwindow* window) {
    auto& events = *static_cast<Events*>(glfwGetWindowUserPointer(window));
    events.any = true;
    return events;
}

/// A plain character is left to the text callback, which knows the keyboard's layout.
std::string name_key(int key, int scancode, int modifiers) {
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return fmt::format("F{}", key - GLFW_KEY_F1 + 1);
    switch (key) {
        case GLFW_KEY_ESCAPE: return "Esc";
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER: return "Enter";
        case GLFW_KEY_SPACE: return "Space";
        case GLFW_KEY_LEFT: return "Left";
        case GLFW_KEY_RIGHT: return "Right";
        case GLFW_KEY_UP: return "Up";
        case GLFW_KEY_DOWN: return "Down";
        case GLFW_KEY_PAGE_UP: return "PageUp";
        case GLFW_KEY_PAGE_DOWN: return "PageDown";
        default: break;
    }
    const char* character = glfwGetKeyName(key, scancode);
    if (!character || (modifiers & GLFW_MOD_CONTROL) == 0) return {};
    return ((modifiers & GLFW_MOD_SHIFT) != 0 ? "Ctrl+Shift+" : "Ctrl+") + upper_case(character);
}

/// In a lecture hall that is often not the primary one.
GLFWmonitor* monitor_under(glm::ivec2 point) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span(monitors, count)) {
        glm::ivec2 corner(0);
        glm::ivec2 size(0);
        glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &size.x, &size.y);
        if (point == glm::clamp(point, corner, corner + size)) return monitor;
    }
    return glfwGetPrimaryMonitor();
}

glm::ivec2 size_for_screen() {
    const glm::ivec2 roomy(1600, 900);
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (!monitor) return roomy;
    glm::ivec2 area(0);
    glm::vec2 scale(1);
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &area.x, &area.y);
    glfwGetMonitorContentScale(monitor, &scale.x, &scale.y);
    return glm::min(roomy, glm::ivec2(glm::vec2(area) / scale));
}

}  // namespace

Window::Window(std::optional<glm::ivec2> size) {
    if (!glfwInit()) {
        throw Error(
            "there is no display to open a window on ({}).\nThis needs none: shadowlab compare -t shadow_map -t pcf -o "
            "sheet.png",
            last_failure());
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);           // A lecturer may turn to an editor on the other screen.
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "shadowlab");  // As in the desktop entry.
    const glm::ivec2 wanted = size.value_or(size_for_screen());
    handle_ = glfwCreateWindow(wanted.x, wanted.y, "shadowlab", nullptr, nullptr);
    if (!handle_) {
        const std::string reason = last_failure();
        glfwTerminate();
        throw Error(
            "this display's driver has no OpenGL 4.5 ({}). Update it, or draw in software with LIBGL_ALWAYS_SOFTWARE=1",
            reason);
    }
    glfwSetWindowSizeLimits(handle_, 800, 480, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle_);
    gladLoadGL(glfwGetProcAddress);
    glfwSwapInterval(1);
    listen();
    measure();
}

Window::~Window() {
    glfwTerminate();
}

void Window::listen() {
    glfwSetWindowUserPointer(handle_, &events_);
    const auto wake = [](GLFWwindow* window, auto...) { events_of(window); };
    glfwSetCursorPosCallback(handle_, wake);
    glfwSetCursorEnterCallback(handle_, wake);
    glfwSetMouseButtonCallback(handle_, wake);
    glfwSetScrollCallback(handle_, wake);
    glfwSetWindowFocusCallback(handle_, wake);
    glfwSetWindowRefreshCallback(handle_, wake);
    glfwSetWindowIconifyCallback(handle_, wake);
    glfwSetFramebufferSizeCallback(handle_, wake);
    glfwSetWindowContentScaleCallback(handle_, wake);
    glfwSetWindowCloseCallback(handle_, [](GLFWwindow* window) { events_of(window).close = true; });
    glfwSetDropCallback(handle_, [](GLFWwindow* window, int count, const char** paths) {
        events_of(window).dropped.assign(paths, paths + count);
    });
    glfwSetKeyCallback(handle_, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
        Events& events = events_of(window);
        // GLFW's codes for letters are their ASCII capitals. One that went down with Ctrl is a shortcut until it is up.
        if (action == GLFW_PRESS && (modifiers & GLFW_MOD_CONTROL) == 0) events.held.insert(key);
        if (action == GLFW_RELEASE) events.held.erase(key);
        std::string name = action == GLFW_RELEASE ? "" : name_key(key, scancode, modifiers);
        if (!name.empty()) events.keys.push_back(std::move(name));
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* window, unsigned character) {
        if (character > ' ' && character <= '~')
            events_of(window).keys.push_back(upper_case(std::string(1, static_cast<char>(character))));
    });
}

Events Window::wait(std::optional<double> seconds) {
    if (!seconds) {
        glfwWaitEvents();
    } else if (*seconds > 0) {
        glfwWaitEventsTimeout(*seconds);
    } else {
        glfwPollEvents();
    }
    if (events_.any) measure();
    return std::exchange(events_, {.held = events_.held});
}

bool Window::is_held(char letter) const {
    return events_.held.contains(letter);
}

/// Each of these questions is a round trip to an X server.
void Window::measure() {
    framebuffer_size_ = {0, 0};
    if (!glfwGetWindowAttrib(handle_, GLFW_ICONIFIED))
        glfwGetFramebufferSize(handle_, &framebuffer_size_.x, &framebuffer_size_.y);
}

float Window::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scale;
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

void Window::toggle_full_screen() {
    if (glfwGetWindowMonitor(handle_)) {
        return glfwSetWindowMonitor(handle_, nullptr, windowed_.x, windowed_.y, windowed_.z, windowed_.w,
                                    GLFW_DONT_CARE);
    }
    glfwGetWindowPos(handle_, &windowed_.x, &windowed_.y);
    glfwGetWindowSize(handle_, &windowed_.z, &windowed_.w);
    GLFWmonitor* monitor = monitor_under(glm::ivec2(windowed_) + glm::ivec2(windowed_.z, windowed_.w) / 2);
    if (!monitor) return;
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    glfwSetWindowMonitor(handle_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

void Window::present() {
    glfwSwapBuffers(handle_);
}

SpareContext::SpareContext() {
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);  // The other hints are still those of the window.
    handle_ = glfwCreateWindow(1, 1, "", nullptr, nullptr);
    if (!handle_) throw Error("could not make a second OpenGL context ({})", last_failure());
}

SpareContext::~SpareContext() {
    glfwDestroyWindow(handle_);
}

void SpareContext::use(const std::function<void()>& work) {
    glfwMakeContextCurrent(handle_);
    const Finally release([] { glfwMakeContextCurrent(nullptr); });
    work();
}

}  // namespace shadowlab
