#pragma once

#include <array>

#include "rules/basics.hpp"

namespace slingshot {

enum class Stuff : u8 { wood, glass, stone, powder };
enum class CrabKind : u8 { nipper, bucket, captain };

struct StuffTuning {
  float health;
  /// Kilograms a square metre.
  float density;
  float friction;
  /// For breaking it.
  int score;
};

constexpr StuffTuning tuning_of(Stuff stuff) {
  constexpr std::array<StuffTuning, 4> all{{{.health = 17, .density = 1, .friction = 0.7f, .score = 300},
                                            {.health = 8, .density = 0.8f, .friction = 0.5f, .score = 200},
                                            {.health = 68, .density = 2.4f, .friction = 0.8f, .score = 600},
                                            {.health = 6, .density = 1, .friction = 0.7f, .score = 500}}};
  return all[static_cast<int>(stuff)];
}

struct CrabTuning {
  float health;
  float radius;
  float mass;
  int score;
};

constexpr CrabTuning tuning_of(CrabKind kind) {
  constexpr std::array<CrabTuning, 3> all{{{.health = 5, .radius = 0.6f, .mass = 0.8f, .score = 3000},
                                           {.health = 18, .radius = 0.7f, .mass = 1.3f, .score = 4000},
                                           {.health = 46, .radius = 1, .mass = 2.6f, .score = 8000}}};
  return all[static_cast<int>(kind)];
}

/// Brings a rolling boulder to rest in the end.
inline constexpr float boulder_spin_damping = 0.6f;
inline constexpr float boulder_health = 400;

}  // namespace slingshot
