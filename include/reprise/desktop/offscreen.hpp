#pragma once

#include <memory>

#include <reprise/draw/backend.hpp>

namespace reprise {

/// The real renderer with no window and no display, for screenshots and tests.
class Offscreen {
 public:
  /// Throws when no driver offers OpenGL ES 3.0.
  Offscreen();
  ~Offscreen();

  /// The picture has the frame's size.
  Image render(const Frame& frame);
  [[nodiscard]] DrawCost last_cost() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace reprise
