#pragma once

#include <memory>
#include <string>
#include <vector>

#include <reprise/core/color.hpp>

namespace reprise {

/// A picture in memory, row by row from the top.
struct Image {
  static constexpr int longest_side = 16384;

  Image() = default;
  Image(int columns, int rows, Color fill = transparent)
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

  Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
  [[nodiscard]] Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }

  int width = 0;
  int height = 0;
  std::vector<Color> pixels;
};

/// The picture that a map or a sheet is cut from: `Picture{"tiles"}`.
struct Picture {
  std::string name;
  /// An importer fills this. Without it, the Image asset of that name is drawn, or else a placeholder.
  std::shared_ptr<const Image> image;
};

}  // namespace reprise
