#include "gl/textures.hpp"

#include <algorithm>

#include "gl/programs.hpp"

namespace reprise::detail {

Textures::Textures() {
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest_);
  glGenTextures(1, &bands_);
  glActiveTexture(GL_TEXTURE0 + bands_unit);
  glBindTexture(GL_TEXTURE_2D, bands_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  const Vec4 blank{};
  bind_bands({&blank, 1});
}

Textures::~Textures() {
  for (const Copy& copy : copies_) glDeleteTextures(1, &copy.name);
  glDeleteTextures(1, &bands_);
}

std::size_t Textures::bind(const Texture& texture) {
  if (std::max(texture.size.x, texture.size.y) > largest_) {
    fail("A picture of {} by {} pixels is too large for this graphics device. Cut it into parts of at most {} a side.",
         texture.size.x, texture.size.y, largest_);
  }
  auto copy = std::find_if(copies_.begin(), copies_.end(),
                           [&](const Copy& held) { return held.original.lock().get() == &texture; });
  if (copy == copies_.end()) {
    copy = copies_.insert(copy, {texture.weak_from_this()});
    glGenTextures(1, &copy->name);
  }
  glActiveTexture(GL_TEXTURE0 + pages_unit);
  glBindTexture(GL_TEXTURE_2D_ARRAY, copy->name);
  if (copy->pages != texture.pages || copy->size != texture.size) {
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, texture.size.x, texture.size.y, texture.pages, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    copy->size = texture.size;
    copy->pages = texture.pages;
    copy->revision = 0;
  }
  if (copy->revision == texture.revision) return 0;

  std::size_t uploaded = 0;
  for (const Texture::Patch& patch : texture.patches) {
    if (patch.revision <= copy->revision) continue;
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, patch.corner.x, patch.corner.y, patch.page, patch.image.width,
                    patch.image.height, 1, GL_RGBA, GL_UNSIGNED_BYTE, patch.image.pixels.data());
    uploaded += patch.image.pixels.size();
  }
  copy->revision = texture.revision;
  return uploaded;
}

void Textures::attach(const Texture& texture) {
  bind(texture);
  GLint name = 0;
  glGetIntegerv(GL_TEXTURE_BINDING_2D_ARRAY, &name);
  // Nothing may read it while it is drawn into.
  glBindTexture(GL_TEXTURE_2D_ARRAY, 0);
  glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, name, 0, 0);
}

void Textures::bind_bands(std::span<const Vec4> bands) {
  if (bands.empty()) return;
  const int full_rows = static_cast<int>(bands.size() / band_row), rest = static_cast<int>(bands.size() % band_row);
  if (full_rows >= largest_) {
    fail("One frame's polygons have over {} edges, which is too many for this graphics device. Draw fewer.",
         largest_ * band_row);
  }
  glActiveTexture(GL_TEXTURE0 + bands_unit);
  glBindTexture(GL_TEXTURE_2D, bands_);
  if (full_rows >= band_rows_) {
    band_rows_ = std::min(2 * full_rows + 1, largest_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, band_row, band_rows_, 0, GL_RGBA, GL_FLOAT, nullptr);
  }
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, band_row, full_rows, GL_RGBA, GL_FLOAT, bands.data());
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, full_rows, rest, 1, GL_RGBA, GL_FLOAT, bands.last(rest).data());
}

void Textures::drop_expired() {
  std::erase_if(copies_, [](const Copy& copy) {
    const bool expired = copy.original.expired();
    if (expired) glDeleteTextures(1, &copy.name);
    return expired;
  });
}

}  // namespace reprise::detail
