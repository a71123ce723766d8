#pragma once

#include <memory>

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

}  // namespace reprise
