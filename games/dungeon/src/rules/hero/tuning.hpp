#pragma once

namespace dungeon {

/// How far the touch screen's attack stick must lean, so that a thumb can rest on it.
inline constexpr float aim_threshold = 0.3f;

/// Its values are in tuning/hero.json.
struct HeroTuning {
  float width = 0;
  float speed = 0;
  int health = 0;
  /// After a wound: long enough to get out of a crowd.
  int invulnerability = 0;
};

}  // namespace dungeon
