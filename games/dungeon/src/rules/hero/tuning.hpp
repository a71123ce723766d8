#pragma once

namespace dungeon {

struct HeroTuning {
  float width = 26;
  float speed = 3.2f;
  int health = 6;
  /// After a wound: long enough to get out of a crowd.
  int invulnerability = 60;
};

}  // namespace dungeon
