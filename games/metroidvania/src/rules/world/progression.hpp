#pragma once

#include "rules/basics.hpp"

namespace metroidvania {

enum class Milestone : u8 {
  found_tether,
  found_thrusters,
  found_claws,
  found_rail_coil,
  found_arc_tap,
  beat_warden,
  beat_dredger,
  beat_herald,
  /// The ending.
  signal_restored
};

/// What has to be earned. `basic` is everything else.
enum class Skill : u8 { basic, grapple, double_jump, wall_grip, rail_shot, discharge, siphon };

/// What has happened in the run. What the hero may do follows from it, and is stored nowhere.
struct Progression {
  static Progression complete() {
    using enum Milestone;
    return {{found_tether, found_thrusters, found_claws, found_rail_coil, found_arc_tap}};
  }

  [[nodiscard]] bool allows(Skill skill) const {
    switch (skill) {
      case Skill::basic:
        return true;
      case Skill::grapple:
        return reached.contains(Milestone::found_tether);
      case Skill::double_jump:
        return reached.contains(Milestone::found_thrusters);
      case Skill::wall_grip:
        return reached.contains(Milestone::found_claws);
      case Skill::rail_shot:
        return reached.contains(Milestone::found_rail_coil);
      case Skill::discharge:
      case Skill::siphon:
        return allows(Skill::grapple) && reached.contains(Milestone::found_arc_tap);
    }
    return false;
  }

  List<Milestone, 32> reached;
};

/// The run's.
const Progression& progression_of(const World& world);

}  // namespace metroidvania
