#pragma once

#include <reprise/app.hpp>

// Any plain struct is a component or a resource. The engine saves, restores and replays it by itself.

struct Duck {
  reprise::Vec2 velocity{};
};
struct Lily {};
struct Score {
  int lilies = 0;
};

constexpr int lily_count = 8;
constexpr float pond_radius = 5;

reprise::Program program();
