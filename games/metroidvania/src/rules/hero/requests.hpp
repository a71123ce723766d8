#pragma once

#include <reprise/input.hpp>

#include "rules/basics.hpp"

namespace metroidvania {

struct Button {
  bool pressed = false;
  bool held = false;
};

/// What the player asks for in this step.
struct Requests {
  /// One of eight ways, or none, so that a stick and the keys play alike.
  IVec2 intent{};
  /// The last way that was held, at length 1.
  Vec2 aim{1, 0};
  Button jump, dash, melee, ranged, grapple, guard, power, heal;

  [[nodiscard]] bool steering() const { return intent != IVec2(0); }
};

Actions actions();
void read_requests(Requests& requests, const Input& input);
/// Says what became of a press in this step.
void answer(World& world, std::string_view action, bool taken);
/// Leaves none for any later rule in this step.
void refuse_presses(World& world, Requests& requests);

}  // namespace metroidvania
