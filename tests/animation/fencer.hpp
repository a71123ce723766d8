#pragma once

// A figure whose pose gives its animation away: in each clip the foot's x is the phase, and its z names the clip.

#include <gmock/gmock.h>

#include <reprise/animation.hpp>
#include <reprise/content/assets.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

inline ModelClip foot_clip(const char* name, float seconds, float z) {
  return {name, seconds, {{.node = 4, .times = {0, seconds}, .values = {0, -1, z, 1, -1, z}}}};
}

inline ModelData fencer_model() {
  ModelData model;
  model.nodes = {{.name = "root"},
                 {.name = "hips", .parent = 0, .position = {0, 1, 0}},
                 {.name = "spine", .parent = 1, .position = {0, 0.5f, 0}},
                 {.name = "hand", .parent = 2, .position = {1, 0, 0}},
                 {.name = "foot", .parent = 1, .position = {0, -1, 0}}};
  model.clips = {foot_clip("Idle", 2, 0),     foot_clip("Walk", 1, 1),  foot_clip("Run", 0.5f, 5),
                 foot_clip("Slash", 0.5f, 9), foot_clip("Wave", 1, -7), foot_clip("Side", 1, 3)};
  const float half = std::sqrt(0.5f);
  model.clips[3].tracks.push_back({.node = 2,
                                   .property = ClipTrack::Property::rotation,
                                   .times = {0, 0.5f},
                                   .values = {0, 0, 0, 1, 0, half, 0, half}});
  model.clips[4].tracks.push_back({.node = 3, .times = {0}, .values = {1, 2, 0}});
  return model;
}

inline AnimatorMachine fencer_machine() {
  return {.name = "fencer",
          .model = "figure",
          .parameters = {{"speed"}, {"side"}, {"arms", 1}},
          .triggers = {"attack", "wave"},
          .states = {{.name = "idle", .clip = "Idle"},
                     {.name = "move", .blend = {.x = "speed", .clips = {{"Run", 5}, {"Walk", 1}}}},
                     {.name = "slash", .clip = "Slash", .next = "idle"}},
          .transitions = {{.to = "slash", .trigger = "attack", .fade = 0.05f},
                          {.from = "idle", .to = "move", .when = [](const auto& now) { return now["speed"] > 0.2f; }},
                          {.from = "move", .to = "idle", .when = [](const auto& now) { return now["speed"] <= 0.2f; }}},
          .layers = {{.name = "upper",
                      .mask = {"spine"},
                      .weight_by = "arms",
                      .states = {{.name = "free"}, {.name = "waving", .clip = "Wave", .next = "free"}},
                      .transitions = {{.to = "waving", .trigger = "wave", .fade = 0.1f}}}},
          .events = {{"Walk", "step", 0.2f},
                     {"Walk", "step", 0.7f},
                     {"Run", "step", 0},
                     {"Run", "step", 0.5f},
                     {"Run", "pant", 0.9f},
                     {"Slash", "hit", 0.5f}}};
}

/// Each event's name or state, and the step that it came in.
struct Heard {
  AssetId name;
  u64 step = 0;
};
struct Hearing {
  std::vector<Heard> events;
  std::vector<Heard> ends;
};

inline void define_fencing(Game& game, const AnimatorMachine& machine, bool for_rules = true) {
  game.use(Animation{.machines = {machine}});
  for_rules ? assets_of(game).provide_for_rules("figure", fencer_model())
            : assets_of(game).provide("figure", fencer_model());
  game.system("hear", Stage::fixed,
              [](Reader<ClipEvent> events, Reader<StateEnded> ends, Hearing& all, const Time& time) {
                for (const ClipEvent event : events) all.events.push_back({event.name, time.step});
                for (const StateEnded end : ends) all.ends.push_back({end.state, time.step});
              });
}

struct Fencing {
  explicit Fencing(const AnimatorMachine& machine = fencer_machine(), bool for_rules = true) {
    define_fencing(game, machine, for_rules);
    game.start();
    fencer = game.world().spawn(Transform{}, Animator::machine(machine.name));
  }

  AnimatorControl animator() { return animator_of(game.world(), fencer); }
  Vec3 node(const char* name) { return node_in_model(game.world(), fencer, name).position; }
  Vec3 foot() { return node("foot"); }
  std::vector<int> steps_of(AssetId name, std::vector<Heard> Hearing::* list = &Hearing::events) {
    std::vector<int> steps;
    for (const Heard& each : game.world().resource<Hearing>().*list) {
      if (each.name == name) steps.push_back(static_cast<int>(each.step));
    }
    return steps;
  }

  Game game{{.space = Space::world3d}};
  Entity fencer;
};

MATCHER_P3(is_at, x, y, z, "") {
  *result_listener << fmt::format("it is at {}, {}, {}", arg.x, arg.y, arg.z);
  return nearly(arg, Vec3(x, y, z), 1e-3f);
}

}  // namespace reprise::test
