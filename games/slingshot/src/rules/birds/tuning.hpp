#pragma once

#include "rules/pieces/tuning.hpp"

namespace slingshot {

enum class BirdKind : u8 { puffin, tern, pelican, frigate };

struct BirdTuning {
  float radius;
  float mass;
  /// It harms this stuff `favourite_factor` times as much.
  Stuff favourite;
};

constexpr BirdTuning tuning_of(BirdKind kind) {
  constexpr std::array<BirdTuning, 4> all{{{.radius = 0.55f, .mass = 1.5f, .favourite = Stuff::wood},
                                           {.radius = 0.42f, .mass = 0.7f, .favourite = Stuff::glass},
                                           {.radius = 0.72f, .mass = 2.5f, .favourite = Stuff::stone},
                                           {.radius = 0.62f, .mass = 1.6f, .favourite = Stuff::powder}}};
  return all[static_cast<int>(kind)];
}

inline constexpr float favourite_factor = 1.6f;
inline constexpr float bird_bounce = 0.25f;
/// Once it has hit something, so that it doesn't roll for ever.
inline constexpr float landed_spin_damping = 5;

inline constexpr float dash_speed = 32;
inline constexpr float split_radians = 0.17f;
inline constexpr float plunge_speed = 26;
inline constexpr float frigate_fuse_seconds = 1.1f;

}  // namespace slingshot
