#pragma once

#include "gl/rendered.hpp"
#include "render2d/staged.hpp"

namespace reprise::test {

/// Red, green; blue, white. Each is `side` pixels square.
inline Image quarters(int side = 1) {
  Image image(2 * side, 2 * side);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) image.at(x, y) = std::array{red, green, blue, white}[y / side * 2 + x / side];
  }
  return image;
}

/// A letter for each pixel: r, g, b, w, '.' for black and '?' for any other. Rows end with '/'.
inline std::string letters(const Image& image, IVec2 size, IVec2 from = {}, int step = 1) {
  std::string text;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const std::array known{red, green, blue, white, black};
      text += "rgbw.?"[std::ranges::find(known, image.at(from.x + x * step, from.y + y * step)) - known.begin()];
    }
    text += '/';
  }
  return text;
}

struct Screen : Staged {
  using Staged::Staged;

  Image picture() {
    game.step();
    return offscreen.render(renderer().frame());
  }

  Offscreen offscreen;
};

struct PixelScreen : Screen {
  PixelScreen() : Screen(Space::pixels2d) {}
};

}  // namespace reprise::test
