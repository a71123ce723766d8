#pragma once

#include "rules/basics.hpp"

namespace commander {

enum class Phase : u8 { title, battle, won, lost };

/// Those within this many metres of the standard hold it, or take it.
inline constexpr float standard_reach = 7;

/// A resource.
struct Mission {
  Phase phase = Phase::battle;
  /// The step at which the phase began.
  u64 phase_step = 0;
  /// How many have been sent, of how many.
  int wave = 0;
  int waves = 0;
  /// Until the next is sent, or -1.
  int steps_to_wave = -1;
  /// What must be held. From 0 to 1, how near it is to being taken.
  Vec2 standard{};
  float taken = 0;
  String<95> objective;
  /// Why it ended.
  String<95> verdict;
  int ours = 0;
  int theirs = 0;
  int slain_by_commander = 0;
};

/// An event: a line to show as text.
struct Spoken {
  String<31> speaker;
  String<159> words;
  float seconds = 4;
};

/// A scene: the field and both armies, waiting at the title.
void open_mission(World& world);

}  // namespace commander
