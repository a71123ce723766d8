#pragma once

#include <reprise/lab/script.hpp>
#include <reprise/lab/trace.hpp>

namespace reprise {

class Drive;

/// A live control: a number that a person can change while watching, which builds the scene again.
struct Knob {
  std::string name;
  double value = 0;
  double min = 0;
  double max = 1;
};

struct Knobs {
  std::vector<Knob> all;

  /// Throws for a name that the scenario doesn't have.
  float operator[](std::string_view name) const;
};

/// One long frame, in place of the first that begins at or after a time.
struct Hitch {
  double at_seconds = 0;
  double frame_ms = 0;
};

/// A situation, what should be true of it, and how to play it.
struct Scenario {
  /// Letters, digits, '-' and '_'.
  std::string id;
  std::string claim;
  u64 seed = 1;
  std::vector<Setting> settings;
  std::vector<Knob> knobs;
  /// Arranges the main world, once the game's own scenes have run. After that, only the player's actions change it.
  std::function<void(World&, const Knobs&)> scene;
  /// Beside the lab's own.
  std::vector<Probe> probes;
  /// The rate to present at when headless. 0 leaves it to the manifest.
  double fps = 0;
  std::vector<Hitch> hitches;
  /// Of the screen when headless, in pixels. Left out, it is the program's.
  IVec2 size{};
  /// Lets confirmed effects leave, so that slots can be saved and loaded. They are kept in memory.
  bool saves = false;
  /// A drive that goes on for longer, in game time, fails with "drive_overran".
  double longest_seconds = 600;
  /// The scenario ends when this does.
  std::function<Script(Drive&)> drive;
};

}  // namespace reprise
