#pragma once

#include <optional>

#include <reprise/input/device_events.hpp>
#include <reprise/input/touch.hpp>

namespace reprise::detail {

/// Which finger is on which control or pointer. A finger keeps the one it landed on until it lifts.
class Fingers {
 public:
  struct Finger {
    int id;
    const Action* action;
    /// A stick's base.
    Vec2 origin;
    Vec2 position;
  };

  /// `active` lists the actions that can be touched, the highest group's first. Fingers on any other let go.
  void arrange(std::vector<const Action*> active, const TouchScreen& screen, bool playing);
  /// The finger, if it found something to work.
  const Finger* land(int id, Vec2 position);
  [[nodiscard]] const Finger* find(int id) const;
  void move(int id, Vec2 position);
  void lift(int id);
  void lift_all();

  [[nodiscard]] bool holds(const Action& action) const;
  /// Of length 1 at most, with y down, past the action's dead zone.
  [[nodiscard]] Vec2 stick(const Action& action) const;

  TouchLayout layout;

 private:
  [[nodiscard]] const Action* target_at(Vec2 position) const;
  [[nodiscard]] const Action* active_named(std::string_view name) const;
  void show_sticks();

  std::vector<const Action*> active_;
  std::vector<Finger> fingers_;
  float middle_ = 0;
  bool playing_ = true;
};

}  // namespace reprise::detail
