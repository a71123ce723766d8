#pragma once

#include <reprise/app.hpp>

// The objects of assets/level.tmx become these. A property set in Tiled fills the field of the same name.

struct Hero {
  reprise::Vec2 respawn{};
};
struct Coin {};
struct Spikes {
  float width = 1;
};
struct Flag {};

enum class Phase : reprise::u8 { title, playing, finished };

/// A resource: the world has exactly one.
struct Attempt {
  Phase phase = Phase::title;
  int coins = 0;
  int falls = 0;
  float seconds = 0;
};

/// In tiles, which are the world's units. The map's top left corner is at the origin, and up is +y.
reprise::Vec2 level_size(const reprise::RuleAssets& assets);
void add_look(reprise::Game& game);
reprise::Program program();
