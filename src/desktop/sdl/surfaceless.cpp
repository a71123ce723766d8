#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

#include <reprise/core/error.hpp>

#include "desktop/sdl/unseen_context.hpp"

namespace reprise::detail {
namespace {

[[noreturn]] void fail_offscreen(std::string_view step) {
  fail(
      "Can't draw without a window: EGL could not {} (error {:#x}). Install Mesa's drivers (on Debian: libegl-mesa0 "
      "and libgl1-mesa-dri).",
      step, eglGetError());
}

/// The display is shared by the whole process, so it is never terminated.
class SurfacelessContext final : public UnseenContext {
 public:
  SurfacelessContext() : display_(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)) {
    if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) fail_offscreen("start");
    constexpr std::array<EGLint, 3> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    eglBindAPI(EGL_OPENGL_ES_API);
    context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
    if (context_ == EGL_NO_CONTEXT) fail_offscreen("make an OpenGL ES 3.0 context");
  }
  SurfacelessContext(const SurfacelessContext&) = delete;
  SurfacelessContext& operator=(const SurfacelessContext&) = delete;
  ~SurfacelessContext() override { eglDestroyContext(display_, context_); }

  [[nodiscard]] std::function<void()> enter() const override {
    const auto leave = [display = eglGetCurrentDisplay() != EGL_NO_DISPLAY ? eglGetCurrentDisplay() : display_,
                        draw = eglGetCurrentSurface(EGL_DRAW), read = eglGetCurrentSurface(EGL_READ),
                        context = eglGetCurrentContext()] { eglMakeCurrent(display, draw, read, context); };
    if (eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
      fail_offscreen("use its context");
    }
    return leave;
  }

  [[nodiscard]] GlLoader loader() const override {
    return [](const char* name) { return reinterpret_cast<void*>(eglGetProcAddress(name)); };
  }

 private:
  EGLDisplay display_;
  EGLContext context_ = EGL_NO_CONTEXT;
};

}  // namespace

std::unique_ptr<UnseenContext> make_surfaceless_context() { return std::make_unique<SurfacelessContext>(); }

}  // namespace reprise::detail
