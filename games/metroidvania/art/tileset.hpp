#pragma once

#include <filesystem>

#include "figure.hpp"
#include "texture.hpp"

namespace metroidvania::art {

/// Which sides of a tile face the air.
struct Sides {
  explicit Sides(int bits)
      : top((bits & 1) != 0), right((bits & 2) != 0), bottom((bits & 4) != 0), left((bits & 8) != 0) {}

  bool top;
  bool right;
  bool bottom;
  bool left;
};

/// How one area draws each part of the layout in sections.md.
struct TileArt {
  Figure (*solid)(int open, int variant);
  Figure (*deep)(int variant);
  /// 1 in `ends` is the left end, and 2 the right.
  Figure (*one_way)(int ends);
  /// With a `lift` of 16 it is the solid under the slope.
  Figure (*slope)(bool rises_right, int lift);
  Figure (*facade)(int open, int variant);
  Figure (*hanging)(int variant);
  Figure (*standing)(int variant);
};

inline Figure blank_tile() { return {{16, 16}, {0, 0}}; }

inline void fill_tile(Figure& tile, const std::function<Color(IVec2)>& color_of) {
  each_pixel(box(0, 0, 16, 16), [&](IVec2 at) { tile.dot(at, color_of(at)); });
}

TileArt flood_tiles();
TileArt spire_tiles();
TileArt transit_tiles();
Figure transit_facade(int open, int variant);
Figure transit_hanging(int variant);
Figure transit_standing(int variant);

void write_tilesets(const std::filesystem::path& folder);

}  // namespace metroidvania::art
