#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

#include <reprise/desktop/offscreen.hpp>
#include <reprise/gl/backend.hpp>

namespace reprise {
namespace {

[[noreturn]] void fail_offscreen(std::string_view step) {
  fail(
      "Can't draw without a window: EGL could not {} (error {:#x}). Install Mesa's drivers (on Debian: libegl-mesa0 "
      "and libgl1-mesa-dri).",
      step, eglGetError());
}

/// An OpenGL ES 3.0 context with no surface. The display is shared by the whole process, so it is never terminated.
struct SurfacelessContext {
  SurfacelessContext() : display(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)) {
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) fail_offscreen("start");
    constexpr std::array<EGLint, 3> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    eglBindAPI(EGL_OPENGL_ES_API);
    context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
    if (context == EGL_NO_CONTEXT) fail_offscreen("make an OpenGL ES 3.0 context");
  }
  SurfacelessContext(const SurfacelessContext&) = delete;
  SurfacelessContext& operator=(const SurfacelessContext&) = delete;
  ~SurfacelessContext() { eglDestroyContext(display, context); }

  EGLDisplay display;
  EGLContext context = EGL_NO_CONTEXT;
};

/// Makes a context current, and afterwards puts back the one before it, which may be a window's.
class CurrentContext {
 public:
  explicit CurrentContext(const SurfacelessContext& own) {
    if (display_ == EGL_NO_DISPLAY) display_ = own.display;
    made_ = eglMakeCurrent(own.display, EGL_NO_SURFACE, EGL_NO_SURFACE, own.context) == EGL_TRUE;
  }
  CurrentContext(const CurrentContext&) = delete;
  CurrentContext& operator=(const CurrentContext&) = delete;
  ~CurrentContext() { eglMakeCurrent(display_, draw_, read_, context_); }

  void check() const {
    if (!made_) fail_offscreen("use its context");
  }

 private:
  EGLDisplay display_ = eglGetCurrentDisplay();
  EGLSurface draw_ = eglGetCurrentSurface(EGL_DRAW);
  EGLSurface read_ = eglGetCurrentSurface(EGL_READ);
  EGLContext context_ = eglGetCurrentContext();
  bool made_ = false;
};

}  // namespace

struct Offscreen::State {
  SurfacelessContext context;
  std::unique_ptr<Backend> backend;
  DrawCost cost;
};

Offscreen::Offscreen() : state_(std::make_unique<State>()) {
  const CurrentContext current(state_->context);
  current.check();
  state_->backend = make_gl_backend(GlTarget::offscreen);
}

Offscreen::~Offscreen() {
  const CurrentContext current(state_->context);
  state_->backend.reset();
}

Image Offscreen::render(const Frame& frame) {
  const CurrentContext current(state_->context);
  current.check();
  state_->cost = state_->backend->draw(frame);
  return state_->backend->read_pixels();
}

void Offscreen::draw(const Frame& frame) {
  const CurrentContext current(state_->context);
  current.check();
  state_->cost = state_->backend->draw(frame);
  wait_for_gl_device();
}

DrawCost Offscreen::last_cost() const { return state_->cost; }

GlDevice Offscreen::device() const {
  const CurrentContext current(state_->context);
  current.check();
  return current_gl_device();
}

}  // namespace reprise
