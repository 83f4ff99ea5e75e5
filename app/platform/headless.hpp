#pragma once

namespace shadowlab {

/// An OpenGL 4.5 context with no window and no display server, current for as long as it lives. It takes the first
/// EGL device that can give one, and GPUs are listed before software.
class HeadlessContext {
public:
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    bool try_device(void* device);

    void* display_ = nullptr;
};

}  // namespace shadowlab
