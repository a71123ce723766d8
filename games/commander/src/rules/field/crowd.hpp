#pragma once

// Where the solid bodies stood as the last move began, sorted into squares.

#include <algorithm>
#include <vector>

#include "rules/basics.hpp"

namespace commander {

struct Standing {
  Vec2 at{};
  /// What it asked to move by, in metres.
  Vec2 stride{};
  float radius = 0;
  Entity entity;
  Team team = Team::nobody;
};

constexpr bool are_enemies(Team one, Team other) {
  return one != other && one != Team::nobody && other != Team::nobody;
}

/// A resource. It is a step behind: whoever it names may have moved a little, died or gone.
struct Crowd {
  static constexpr float cell_size = 2;

  /// Takes the place of all that it held.
  void sort_in(const std::vector<Standing>& bodies);

  [[nodiscard]] IVec2 cell_at(Vec2 place) const {
    const Vec2 cell = (place - corner) * (1 / cell_size);
    return {static_cast<int>(clamp(cell.x, 0, static_cast<float>(cells.x - 1))),
            static_cast<int>(clamp(cell.y, 0, static_cast<float>(cells.y - 1)))};
  }

  /// Visits each whose middle was within `radius`, with the square of its distance.
  template <class Visit>
  void each_near(Vec2 place, float radius, Visit visit) const {
    if (standing.empty()) return;
    const IVec2 low = cell_at(place - radius), high = cell_at(place + radius);
    for (int row = low.y; row <= high.y; ++row) {
      const Standing* last = standing.data() + starts[row * cells.x + high.x + 1];
      for (const Standing* each = standing.data() + starts[row * cells.x + low.x]; each != last; ++each) {
        const float x = each->at.x - place.x, z = each->at.y - place.y, squared = x * x + z * z;
        if (squared <= radius * radius) visit(*each, squared);
      }
    }
  }

  Vec2 corner{};
  IVec2 cells{};
  /// Row by row, where each square's bodies begin in `standing`, and lastly where they end.
  std::vector<u16> starts;
  std::vector<Standing> standing;
  float widest_radius = 0;
  float longest_stride = 0;
  /// Those who have been put somewhere since.
  std::vector<Entity> placed;
};

}  // namespace commander
