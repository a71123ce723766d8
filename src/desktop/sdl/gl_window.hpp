#pragma once

#include <SDL.h>

#include <memory>
#include <string>

#include <reprise/core/math.hpp>

namespace reprise::detail {

/// Windows and macOS have only desktop OpenGL. Elsewhere, REPRISE_GL=core chooses it over OpenGL ES.
bool uses_core_profile();

/// An SDL window and its context, which begins as the current one.
class GlWindow {
 public:
  /// Throws when there is no display or no driver.
  GlWindow(const std::string& title, IVec2 size, Uint32 flags);

  [[nodiscard]] SDL_Window* get() const { return window_.get(); }
  [[nodiscard]] SDL_GLContext context() const { return context_.get(); }

 private:
  struct Video {
    explicit Video(bool is_seen);
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }
  };

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace reprise::detail
