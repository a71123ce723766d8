#pragma once

// The ground and the forces of the one mission. The village lies toward +z, and the Host comes from -z.

#include "rules/army/army.hpp"
#include "rules/field/field.hpp"

namespace commander {

inline constexpr Vec2 standard_place{0, 40};
inline constexpr Vec2 commander_start{0, 15};

FieldPlan ford_field();
/// The defenders, and the villagers and their sheep.
std::vector<SquadPlan> ford_garrison();
/// It comes up from the south once the first wave is spent, and waits there for orders.
std::vector<SquadPlan> ford_relief();

struct Line {
  std::string_view speaker;
  std::string_view words;
};

struct Wave {
  /// Into the battle. It comes sooner when the field has been cleared.
  float seconds = 0;
  std::string_view objective;
  Line line;
  /// It goes by here, on its way to the standard.
  Vec2 by{};
  std::vector<SquadPlan> squads;
};

/// The first stands on the field from the start.
std::vector<Wave> ford_waves();

}  // namespace commander
