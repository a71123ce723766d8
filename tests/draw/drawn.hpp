#pragma once

#include <gmock/gmock.h>

#include <reprise/draw.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

/// A canvas, and what it hands to a backend.
struct Drawn : testing::Test {
  static constexpr Color white{255, 255, 255};
  static constexpr Rect unit{{0, 0}, {1, 1}};

  std::vector<Instance> instances(u32 layers = all_layers) {
    frame.reset({100, 100});
    frame.add_view(canvas, Projection::pixels(frame.size), transparent, layers);
    std::vector<Instance> all;
    for (const Batch& batch : frame.batches) all.insert(all.end(), batch.instances.begin(), batch.instances.end());
    return all;
  }

  Atlas atlas;
  Canvas canvas{atlas, YAxis::down};
  Frame frame;
};

}  // namespace reprise::test
