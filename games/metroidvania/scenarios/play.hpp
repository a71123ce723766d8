#pragma once

#include <reprise/lab.hpp>

#include "staging.hpp"

namespace metroidvania {

inline constexpr Vec2 left{-1, 0}, right{1, 0}, up{0, -1}, down{0, 1}, neutral{0, 0};

/// A Drive, in this game's words. An enemy, an anchor or a platform goes by its Label.
struct Play {
  [[nodiscard]] const World& world() const { return drive.world(); }
  [[nodiscard]] Entity named(std::string_view name) const { return world().named(name); }
  template <class Component>
  [[nodiscard]] const Component& get(std::string_view name = "hero") const {
    return world().get<Component>(named(name));
  }
  [[nodiscard]] const Motor& motor() const { return get<Motor>(); }
  [[nodiscard]] const Tether& tether() const { return get<Tether>(); }
  [[nodiscard]] const Abilities& abilities() const { return get<Abilities>(); }
  [[nodiscard]] const Pressure& pressure() const { return get<Pressure>("foe"); }
  [[nodiscard]] bool grounded() const { return get<Contacts>().grounded; }
  [[nodiscard]] bool low() const { return motor().stance == Stance::low; }
  [[nodiscard]] int facing() const { return get<Combatant>().facing; }
  [[nodiscard]] int energy() const { return get<Energy>().free; }
  [[nodiscard]] float x(std::string_view name = "hero") const { return get<Transform>(name).position.x - start.x; }
  [[nodiscard]] float height(std::string_view name = "hero") const { return start.y - get<Transform>(name).position.y; }
  [[nodiscard]] bool flashes(std::string_view name) const;
  /// Health lost.
  [[nodiscard]] float damage(std::string_view name = "hero") const;
  [[nodiscard]] int count(Deed deed) const { return world().resource<Tally>()[deed]; }
  [[nodiscard]] Trace trace(std::string_view probe, double since = 0) const { return drive.trace(probe).since(since); }

  void steer(Vec2 way) const { drive.steer("move", way); }
  void hold(Name button) const { drive.hold(button); }
  void release(Name button) const { drive.release(button); }
  /// Taps it, and waits for the step that sees it.
  Script press(const char* button) const;
  /// Holds a direction for a moment, so that the aim is left pointing that way.
  Script aim(Vec2 way) const;

  /// Of the world, so hit-stop doesn't count.
  Script steps(int number) const;
  Script seconds(float number) const { return steps(steps_in(number)); }
  template <std::invocable Condition>
  Script until(const char* what, Condition condition) const {
    return drive.until(what, condition);
  }
  /// Until it next happens.
  Script until(Deed deed) const;
  Script until(Move move) const;
  Script until(TetherPhase phase) const;
  /// Until it is active.
  Script until(Ability ability) const;
  Script until_idle() const;

  void check(std::string_view claim, bool holds) const { drive.expect_that(claim, holds); }
  void check(const char* name, double value, Limit limit) const { drive.expect(name, value).is(limit); }
  void check(Deed deed, int times) const;
  void check(Move move) const;
  /// The tether is free, after this one release.
  void check(Release reason) const;

  Drive& drive;
};

}  // namespace metroidvania
