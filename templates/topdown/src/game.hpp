#pragma once

#include <reprise/app.hpp>

struct Witch {};
struct Portal {};
struct Slime {
  /// Seconds until it lunges, while it is winding up.
  float windup = 0;
};
struct Health {
  int hearts = 3;
  /// Seconds in which it can't be hurt again.
  float grace = 0;
};

struct Quest {
  bool begun = false;
  reprise::Outcome outcome = reprise::Outcome::none;
};

constexpr float windup_seconds = 0.6f;
constexpr float lunge_length = 3.3f;

bool playing(const reprise::World& world);
void present(reprise::Game& game);
reprise::Program program();
