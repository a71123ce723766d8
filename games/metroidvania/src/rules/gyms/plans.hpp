#pragma once

#include <reprise/camera/director.hpp>

#include "rules/gyms/gyms.hpp"

namespace metroidvania {

/// Measured in tiles. Beside the terrain's letters, the rows have:
///
///     @ the start     + a terminal     > the door     o an anchor     * one that blinks
///     d dummy   w walker   f drone   t turret   l loader   c coil     A capital fights, or for a dummy, patrols.
struct GymPlan {
  struct Platform {
    Vec2 corner;
    Vec2 size;
    Vec2 travel;
    /// Pixels a second.
    float speed;
    bool one_way = false;
  };

  std::vector<std::string_view> rows;
  std::vector<Platform> platforms;
  std::vector<std::pair<Vec2, const char*>> signs;
  std::vector<CameraHint> hints;
};

GymPlan plan_of(Gym gym);

}  // namespace metroidvania
