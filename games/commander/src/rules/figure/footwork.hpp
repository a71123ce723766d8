#pragma once

// A foot stands still in the world, whatever its body does, and moves only through the air.

#include <array>

#include "rules/basics.hpp"

namespace commander {

struct Foot {
  Vec2 at{};
  /// Of its sole above the ground under it.
  float height = 0;
  /// The body's, when the foot was put down.
  float yaw = 0;
  /// From the moment that it starts to rise until it starts to come down.
  bool stepping = false;
  int air_steps = 0;
  /// From where the clips have it.
  Vec2 offset{};
};

/// Where the clips have a foot.
struct FootWish {
  Vec2 at{};
  float height = 0;
};

struct Footfall {
  std::array<FootWish, 2> wishes{};
  float yaw = 0;
  /// How far a foot may be from its wish before it takes a step of its own.
  float tolerance = 0;
  /// Where such a step lands, from the wish.
  Vec2 lead{};
};

void step_feet(std::array<Foot, 2>& feet, const Footfall& footfall);

}  // namespace commander
