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

/// Finds an OpenGL function by its name, as `SDL_GL_GetProcAddress` does. A browser needs none.
using GlLoader = void* (*)(const char* name);

/// The same context, of OpenGL ES 3.0 or OpenGL 3.3 core, must be current whenever the backend is made, used or
/// destroyed.
std::unique_ptr<Backend> make_gl_backend(GlTarget target, GlLoader loader);

/// In the driver's own words.
struct GlDevice {
  std::string vendor;
  std::string renderer;
  std::string version;
};

/// That of the current context, for which a backend must have been made.
GlDevice current_gl_device();
/// Returns once the device has done all that the current context has asked of it.
void wait_for_gl_device();

}  // namespace reprise
