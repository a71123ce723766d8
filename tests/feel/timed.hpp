#pragma once

#include <reprise/action.hpp>
#include <reprise/core.hpp>
#include <reprise/input.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

struct Gauge {
  float value = 0;
  int count = 0;
  u8 level = 0;
  float share = 0;
  Color color{0, 0, 0};
  Rect box;
};
inline void describe(Schema<Gauge>& schema) { schema.field(&Gauge::share).range(0, 1); }

struct Weather {
  std::vector<int> before;
  double rain = 0;
};

/// Each cue, as "name@step".
struct Heard {
  std::string cues;
};

/// This many steps, in seconds.
constexpr float steps(int count) { return static_cast<float>(count) / 60; }
inline TweenOptions evenly(int count) { return {.seconds = steps(count), .ease = Ease::linear}; }

inline Game timed_game() {
  Game game;
  game.use(Actions{.map = {Action::button("pause", {.keys = "Escape"})}}, Timing{.pause_action = "pause"});
  game.system("hear", Stage::fixed, [](Reader<Cue> cues, Heard& heard, const Time& time) {
    for (const Cue& cue : cues) heard.cues += fmt::format("{}@{} ", cue.name.view(), time.step);
  });
  return game;
}

struct Timed : testing::Test {
  const Gauge& gauge() { return world.get<Gauge>(thing); }
  const Transform& transform() { return world.get<Transform>(thing); }
  const std::string& heard() { return world.resource<Heard>().cues; }
  /// Runs ticks, and gives '1' for each that the world stepped in and '0' for the others.
  std::string pace(int ticks) {
    std::string marks;
    for (int tick = 0; tick < ticks; ++tick) {
      const u64 before = world.time().step;
      game.step();
      marks += std::to_string(world.time().step - before);
    }
    return marks;
  }

  Game game = timed_game();
  World& world = game.start().world();
  Entity thing = world.spawn(Transform{}, Gauge{});
};

}  // namespace reprise::test
