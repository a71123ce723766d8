#pragma once

#include <vector>

#include <reprise/draw/frame.hpp>

namespace reprise::detail {

/// Consecutive instances of a batch that one shader variant draws.
struct Stretch {
  int variant = 0;
  std::size_t first = 0;
  std::size_t count = 0;
};

/// A software rasteriser runs every branch of a shader for every pixel, so there it pays to spend a draw call on each
/// run of like instances that covers much of the screen. The rest share the general variant.
void split_by_variant(const Batch& batch, const FrameView& view, std::vector<Stretch>& stretches);

}  // namespace reprise::detail
