#include "draw/distance_field.hpp"

#include <algorithm>

namespace reprise::detail {
namespace {

/// What the segments seen so far say about each texel of one row.
struct FieldRow {
  void include(const Segment& segment, Vec2 first_texel) {
    const Vec2 along = segment.to - segment.from, offset = first_texel - segment.from;
    if (std::abs(offset.y - along.y / 2) > std::abs(along.y / 2) + GlyphField::reach) return;
    const float inverse_length = 1 / std::max(length_squared(along), 1e-12f);
    const int width = static_cast<int>(squared_distances.size());
    for (int column = 0; column < width; ++column) {
      const float x = offset.x + column;
      const float t = (x * along.x + offset.y * along.y) * inverse_length;
      // Clamps to 0 to 1 without a branch, so that the loop vectorises.
      const float share = (std::abs(t) - std::abs(t - 1) + 1) / 2;
      const float away_x = x - along.x * share, away_y = offset.y - along.y * share;
      squared_distances[column] = std::min(squared_distances[column], away_x * away_x + away_y * away_y);
    }
    if ((segment.from.y <= first_texel.y) != (segment.to.y <= first_texel.y)) {
      const int column = static_cast<int>(std::ceil(along.x * offset.y / along.y - offset.x));
      crossings[std::clamp(column, 0, width - 1)] += along.y > 0 ? 1 : -1;
    }
  }

  std::vector<float> squared_distances;
  std::vector<int> crossings;
};

u8 encode_distance(float inside_by, float reach) {
  return static_cast<u8>(std::lround(clamp01(0.5f + inside_by / (2 * reach)) * 255));
}

}  // namespace

DistanceField distance_field(std::span<const Segment> outline) {
  Rect ink{outline.front().from, outline.front().from};
  for (const Segment& segment : outline) ink = {min(ink.min, segment.to), max(ink.max, segment.to)};
  const Rect cell = Rect{floor(ink.min), ceil(ink.max)}.grown(GlyphField::reach);
  Image texels(static_cast<int>(cell.size().x), static_cast<int>(cell.size().y));

  FieldRow row;
  for (int y = 0; y < texels.height; ++y) {
    row.squared_distances.assign(texels.width, GlyphField::reach * GlyphField::reach);
    row.crossings.assign(texels.width, 0);
    for (const Segment& segment : outline) row.include(segment, cell.min + Vec2(0.5f, y + 0.5f));
    int winding = 0;
    for (int x = 0; x < texels.width; ++x) {
      winding += row.crossings[x];
      const float inside_by = std::sqrt(row.squared_distances[x]) * (winding != 0 ? 1.f : -1.f);
      texels.at(x, y) = {encode_distance(inside_by, GlyphField::fine_reach),
                         encode_distance(inside_by, GlyphField::reach), 0};
    }
  }
  return {std::move(texels), cell.center()};
}

}  // namespace reprise::detail
