#include <reprise/core/error.hpp>
#include <reprise/desktop/offscreen.hpp>

#include "desktop/sdl/gl_window.hpp"
#include "desktop/sdl/unseen_context.hpp"

namespace reprise {
namespace {

using detail::UnseenContext;

std::function<void()> way_back_to_current() {
  return [window = SDL_GL_GetCurrentWindow(), context = SDL_GL_GetCurrentContext()] {
    SDL_GL_MakeCurrent(window, context);
  };
}

class HiddenWindow final : public UnseenContext {
 public:
  [[nodiscard]] std::function<void()> enter() const override {
    std::function<void()> leave = way_back_to_current();
    if (SDL_GL_MakeCurrent(window_.get(), window_.context()) != 0) fail("Can't draw: {}.", SDL_GetError());
    return leave;
  }
  [[nodiscard]] GlLoader loader() const override { return SDL_GL_GetProcAddress; }

 private:
  detail::GlWindow window_{"", {16, 16}, SDL_WINDOW_HIDDEN};
};

std::unique_ptr<UnseenContext> make_unseen_context() {
#ifdef REPRISE_EGL
  if (!detail::uses_core_profile()) return detail::make_surfaceless_context();
#endif
  const std::function<void()> leave = way_back_to_current();
  auto made = std::make_unique<HiddenWindow>();
  leave();
  return made;
}

class CurrentContext {
 public:
  explicit CurrentContext(const UnseenContext& context) : leave_(context.enter()) {}
  CurrentContext(const CurrentContext&) = delete;
  CurrentContext& operator=(const CurrentContext&) = delete;
  ~CurrentContext() { leave_(); }

 private:
  std::function<void()> leave_;
};

}  // namespace

struct Offscreen::State {
  std::unique_ptr<UnseenContext> context = make_unseen_context();
  std::unique_ptr<Backend> backend;
  DrawCost cost;
};

Offscreen::Offscreen() : state_(std::make_unique<State>()) {
  const CurrentContext current(*state_->context);
  state_->backend = make_gl_backend(GlTarget::offscreen, state_->context->loader());
}

Offscreen::~Offscreen() {
  try {
    const CurrentContext current(*state_->context);
    state_->backend.reset();
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the context is lost, and its objects with it
  }
}

Image Offscreen::render(const Frame& frame) {
  const CurrentContext current(*state_->context);
  state_->cost = state_->backend->draw(frame);
  return state_->backend->read_pixels();
}

void Offscreen::draw(const Frame& frame) {
  const CurrentContext current(*state_->context);
  state_->cost = state_->backend->draw(frame);
  wait_for_gl_device();
}

DrawCost Offscreen::last_cost() const { return state_->cost; }

GlDevice Offscreen::device() const {
  const CurrentContext current(*state_->context);
  return current_gl_device();
}

}  // namespace reprise
