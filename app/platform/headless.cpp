#include "platform/headless.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <glad/gl.h>

#include <array>

#include "core/error.hpp"

namespace shadowlab {

HeadlessContext::HeadlessContext() {
    const auto query_devices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 32> devices{};
    EGLint count = 0;
    if (query_devices) query_devices(devices.size(), devices.data(), &count);
    for (EGLint i = 0; i < count; ++i) {
        if (try_device(devices[i])) return;
    }
    throw Error(
        "no OpenGL 4.5 driver was found (EGL lists {} devices). Update the graphics driver, or install Mesa's "
        "software one: on Debian and Ubuntu, libegl-mesa0 and libgl1-mesa-dri",
        count);
}

bool HeadlessContext::try_device(void* device) {
    display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
    if (!eglInitialize(display_, nullptr, nullptr)) return false;

    const std::array<EGLint, 5> wanted_config = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                                 EGL_NONE};
    EGLConfig config = nullptr;
    EGLint configs = 0;
    eglChooseConfig(display_, wanted_config.data(), &config, 1, &configs);

    // clang-format off
    const std::array<EGLint, 9> wanted_context = {
        EGL_CONTEXT_MAJOR_VERSION, 4,
        EGL_CONTEXT_MINOR_VERSION, 5,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_CONTEXT_OPENGL_DEBUG, EGL_TRUE,
        EGL_NONE};
    // clang-format on
    eglBindAPI(EGL_OPENGL_API);
    EGLContext context = eglCreateContext(display_, config, EGL_NO_CONTEXT, wanted_context.data());
    if (context != EGL_NO_CONTEXT && eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        return gladLoadGL(eglGetProcAddress) != 0;
    }
    eglTerminate(display_);
    return false;
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display_);
}

}  // namespace shadowlab
