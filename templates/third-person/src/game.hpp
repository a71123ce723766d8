#pragma once

#include <reprise/app.hpp>

struct Hero {
  reprise::Vec3 respawn{};
};
/// A piece of the level. Its Transform is its middle.
struct Block {
  reprise::Vec3 size{1};
};
struct Lamp {
  int number = 0;
  bool lit = false;
};

enum class Phase : reprise::u8 { title, playing, finished };

/// A resource: the world has exactly one.
struct Attempt {
  Phase phase = Phase::title;
  int lamps = 0;
  int falls = 0;
  float seconds = 0;
};

void add_look(reprise::Game& game);
reprise::Program program();
