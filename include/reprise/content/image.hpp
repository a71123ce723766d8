#pragma once

#include <vector>

#include <reprise/core/color.hpp>

namespace reprise {

/// A picture in memory, row by row from the top.
struct Image {
  Image() = default;
  Image(int columns, int rows, Color fill = transparent)
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

  Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
  [[nodiscard]] Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }

  int width = 0;
  int height = 0;
  std::vector<Color> pixels;
};

}  // namespace reprise
