#pragma once

#include <reprise/draw/instance.hpp>

#include "gl/functions.hpp"

namespace reprise::detail {

/// Keeps the device's copies of textures and polygon bands up to date.
class Textures {
 public:
  Textures();
  Textures(const Textures&) = delete;
  Textures& operator=(const Textures&) = delete;
  ~Textures();

  /// Returns how many texels it had to upload.
  std::size_t bind(const Texture& texture);
  /// Makes it the picture that the bound framebuffer draws into.
  void attach(const Texture& texture);
  void bind_bands(std::span<const Vec4> bands);
  /// Frees the copies of textures that no longer exist.
  void drop_expired();

 private:
  struct Copy {
    std::weak_ptr<const Texture> original;
    GLuint name = 0;
    IVec2 size{};
    int pages = 0;
    u64 revision = 0;
  };

  std::vector<Copy> copies_;
  GLuint bands_ = 0;
  int band_rows_ = 0;
  GLint largest_ = 0;
};

}  // namespace reprise::detail
