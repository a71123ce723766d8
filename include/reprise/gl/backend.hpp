#pragma once

#include <memory>
#include <string>

#include <reprise/draw/backend.hpp>

namespace reprise {

enum class GlTarget : u8 {
  /// The context's own surface, such as a window.
  surface,
  /// A buffer that the backend keeps at each frame's size.
  offscreen,
};

/// The same OpenGL ES 3.0 context must be current whenever the backend is made, used or destroyed.
std::unique_ptr<Backend> make_gl_backend(GlTarget target);

/// In the driver's own words.
struct GlDevice {
  std::string vendor;
  std::string renderer;
  std::string version;
};

/// That of the current context, which there must be.
GlDevice current_gl_device();
/// Returns once the device has done all that the current context has asked of it.
void wait_for_gl_device();

}  // namespace reprise
