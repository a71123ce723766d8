#include "gl/scene/surfaces.hpp"

namespace reprise::gl3d {

LightStorage LightStorage::best() {
  return Surface().try_to_draw_into({4, 4}, GL_RGBA16F) ? LightStorage{} : LightStorage{GL_SRGB8_ALPHA8, 0.25f};
}

bool Surface::try_to_draw_into(IVec2 size, GLint format, GLuint depth) {
  const bool made = framebuffer_.exists();
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glViewport(0, 0, size.x, size.y);
  if (made) return true;
  bind(spare_unit);
  glTexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, GL_RGBA,
               format == GL_RGBA16F ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE, nullptr);
  filter_by(GL_LINEAR);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
  if (depth != 0) glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
  return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void Surface::draw_into(IVec2 size, GLint format, GLuint depth) {
  if (!try_to_draw_into(size, format, depth)) fail("it can't draw into a buffer of {} by {} pixels.", size.x, size.y);
}

GLuint Surfaces::depth() {
  if (!depth_texture.exists()) {
    bind_texture(spare_unit, depth_texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, size.x, size.y, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT,
                 nullptr);
    filter_by(GL_NEAREST);
  }
  return depth_texture.name();
}

}  // namespace reprise::gl3d
