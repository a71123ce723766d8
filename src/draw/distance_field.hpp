#pragma once

#include <span>

#include <reprise/draw/instance.hpp>

namespace reprise::detail {

struct Segment {
  Vec2 from;
  Vec2 to;
};

struct DistanceField {
  /// As GlyphField describes.
  Image texels;
  /// Where their middle lies in the outline's coordinates.
  Vec2 center;
};

/// `outline` is one or more closed loops, in texels.
DistanceField distance_field(std::span<const Segment> outline);

}  // namespace reprise::detail
