#pragma once

// For drives that decide afresh in every step, against the enemy called "foe".

#include "lab.hpp"
#include "rules/enemies/bosses.hpp"

namespace metroidvania {

inline constexpr float least_warning = 0.35f;

/// What the player's hands will be doing in the next step.
class Pad {
 public:
  explicit Pad(Play of) : play(of) {}

  void hold(std::string_view button) { wanted_.push_back(button); }
  /// Down in one step, and up in the next.
  void mash(std::string_view button, bool when = true);
  /// Towards something this far along x, until she faces it and is that near.
  void close_on(float way, float near);
  /// Begins a full jump, or two, unless one is under way.
  void hop(bool twice);
  void land() { hopped_ = -1; }
  [[nodiscard]] int hopped() const { return hopped_; }
  Script step();

  Play play;
  Vec2 stick{};

 private:
  std::vector<std::string_view> wanted_, held_;
  /// Steps since a hop began, or -1.
  int hopped_ = -1;
  bool twice_ = false;
};

/// She stands still until she is hurt.
Script warns_before_it_hurts(Play play);

/// Tethers a drone that is in reach, and throws it at the Warden. False if there is none.
bool sling_drone(Pad& pad);
void reel_in_and_strike(Pad& pad);
/// One step of a player's fight with each boss.
void fight_warden(Pad& pad);
void fight_dredger(Pad& pad);
void fight_herald(Pad& pad);
/// Goes round every attack that she has, from under the boss and beside it.
void try_everything(Pad& pad);

}  // namespace metroidvania
