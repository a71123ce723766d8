#pragma once

// A small game to playtest: walk along a corridor to its far end. Each flaw lies in wait part of the way along.

#include <unistd.h>

#include <cmath>
#include <cstdlib>

#include <reprise/input.hpp>
#include <reprise/lab.hpp>

namespace reprise::test {

enum class Flaw : u8 { none, throws, nan, overspends, pit, deadly_pit, shut_exit, crashes, hangs };

struct Walker {
  int place = 0;
  int coins = 0;
  float balance = 0;
  bool fallen = false;
  bool dead = false;
};

struct CorridorSettings {
  int length = 200;
};

inline const Walker& walker_of(const World& world) { return world.resource<Walker>(); }
inline bool is_at_exit(const World& world) {
  return walker_of(world).place >= world.resource<CorridorSettings>().length;
}

inline void walk_corridor(Flaw flaw, Walker& walker, const Input& input, int length) {
  if (walker.dead && input.pressed("jump")) walker = {};
  if (walker.fallen || walker.dead) return;
  const int end = flaw == Flaw::shut_exit ? length - 1 : length;
  walker.place = std::clamp(walker.place + static_cast<int>(input.value("walk")), 0, end);
  if (walker.place < 60 || walker.place > 90 || !input.pressed("jump")) return;
  if (flaw == Flaw::throws) fail("The floor gave way at {}.", walker.place);
  if (flaw == Flaw::crashes) std::abort();
  while (flaw == Flaw::hangs) pause();
  if (flaw == Flaw::nan) walker.balance = NAN;
  if (flaw == Flaw::overspends) --walker.coins;
  walker.fallen = flaw == Flaw::pit;
  walker.dead = flaw == Flaw::deadly_pit;
}

inline Lab corridor(Flaw flaw = Flaw::none) {
  Lab lab;
  lab.program.name = "corridor";
  lab.program.define = [flaw](Game& game) {
    game.use(Actions{.map = {Action::axis("walk", {}), Action::button("jump", {}), Action::pointer("look")}});
    game.settings<CorridorSettings>();
    game.system("walk", Stage::fixed, [flaw](Walker& walker, const Input& input, const CorridorSettings& settings) {
      walk_corridor(flaw, walker, input, settings.length);
    });
  };
  lab.program.outcome = [](const World& world) {
    if (is_at_exit(world)) return Outcome::won;
    return walker_of(world).dead ? Outcome::lost : Outcome::none;
  };
  lab.playtest = {
      .novelty = [](const World& world) { return walker_of(world).place / 10 * 2 + (walker_of(world).fallen ? 1 : 0); },
      .invariants = {{"coins are never owed", [](const World& world) { return walker_of(world).coins >= 0; }}},
      .goals = {{"exit", is_at_exit}},
      .statistics = {resource_probe<Walker>("place", "place")},
      .dead_end_steps = 8000};
  return lab;
}

/// Its bot walks straight on, and now and then jumps.
inline Lab corridor_with_bot(Flaw flaw = Flaw::none) {
  Lab lab = corridor(flaw);
  lab.program.bot = [](const World&, Controls& controls, Random& random) {
    controls.set_value("walk", 1);
    controls.hold("jump", random.chance(0.02f));
  };
  return lab;
}

}  // namespace reprise::test
