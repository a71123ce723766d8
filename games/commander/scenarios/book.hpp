#pragma once

#include <deque>

#include <reprise/lab.hpp>

#include "rules/field/field.hpp"
#include "rules/hero/hero.hpp"
#include "rules/hero/tuning.hpp"

namespace commander {

using Staging = std::function<void(World&)>;
using Playing = std::function<Script(Drive&)>;

struct Book {
  /// It starts on level, empty ground, with no mission. Once it has been played, every audit is applied.
  Scenario& add(std::string id, std::string claim, Staging staging, Playing playing);

  std::deque<Scenario> scenarios;
  /// Traced in every scenario.
  std::vector<Probe> probes;
  /// Expectations that hold in every scenario that has a commander.
  std::vector<std::function<void(Drive&)>> audits;
};

/// Waits until this many seconds into the scenario.
inline Drive::Wait at_time(Drive& drive, double seconds) { return drive.seconds(std::max(seconds - drive.now(), 0.0)); }

/// Moves the mouse by as much as turns the view so far left and up.
inline void swipe_view(Drive& drive, Vec2 radians) {
  drive.controls().move_pointer("look", -radians / input_tuning::per_pixel);
}

/// A probe that is silent while there is no commander.
template <class Read>
Probe hero_probe(std::string name, Read read) {
  return {std::move(name), [read](const World& world) -> std::optional<double> {
            if (!world.alive(hero_of(world))) return {};
            return read(world, hero_of(world));
          }};
}

// Each adds its own scenarios, probes and audits.
void add_motor_scenarios(Book& book);
void add_crowd_scenarios(Book& book);
void add_camera_scenarios(Book& book);
void add_combat_scenarios(Book& book);
void add_pose_scenarios(Book& book);
void add_screen_scenarios(Book& book);
void add_look_scenarios(Book& book);
void add_mission_scenarios(Book& book);

}  // namespace commander
