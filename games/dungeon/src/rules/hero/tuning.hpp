#pragma once

namespace dungeon {

/// Its values are in tuning/hero.json.
struct HeroTuning {
  float width = 0;
  float speed = 0;
  int health = 0;
  /// After a wound: long enough to get out of a crowd.
  int invulnerability = 0;
};

}  // namespace dungeon
