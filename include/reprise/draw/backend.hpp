#pragma once

#include <reprise/content/image.hpp>
#include <reprise/draw/frame.hpp>

namespace reprise {

/// What drawing one frame took.
struct DrawCost {
  int draw_calls = 0;
  std::size_t uploaded_texels = 0;
};

/// The part of a backend that draws 3D views.
class ScenePainter {
 public:
  /// What it shares with the rest of its backend.
  struct Device;

  virtual ~ScenePainter() = default;
  virtual void paint(const FrameView& view, Device& device, DrawCost& cost) = 0;
};

/// The one interface between the engine and a drawing technology.
class Backend {
 public:
  virtual ~Backend() = default;

  /// Throws when the frame or one of its pictures is larger than the device allows.
  virtual DrawCost draw(const Frame& frame) = 0;
  /// What `draw` last drew. On a window, call it before the buffers are swapped.
  virtual Image read_pixels() = 0;
};

}  // namespace reprise
