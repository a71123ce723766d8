#pragma once

#include <memory>

#include <reprise/gl/backend.hpp>

namespace reprise {

/// The real renderer with no window and no display, for screenshots and tests.
class Offscreen {
 public:
  /// Throws when no driver offers OpenGL ES 3.0 or, where that is used, OpenGL 3.3.
  Offscreen();
  ~Offscreen();

  /// The picture has the frame's size.
  Image render(const Frame& frame);
  /// Returns once the device has drawn the frame, and reads nothing back. For timing.
  void draw(const Frame& frame);
  [[nodiscard]] DrawCost last_cost() const;
  [[nodiscard]] GlDevice device() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace reprise
