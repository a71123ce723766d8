#pragma once

#include <functional>
#include <memory>

#include <reprise/gl/backend.hpp>

namespace reprise::detail {

/// An OpenGL context that draws on no screen.
class UnseenContext {
 public:
  virtual ~UnseenContext() = default;

  /// Makes it current, and returns what puts back the one before it, which may be a window's. Throws when it can't.
  [[nodiscard]] virtual std::function<void()> enter() const = 0;
  [[nodiscard]] virtual GlLoader loader() const = 0;
};

/// OpenGL ES 3.0 through EGL, which needs no display.
std::unique_ptr<UnseenContext> make_surfaceless_context();

}  // namespace reprise::detail
