#include "lab.hpp"
namespace dungeon {
Playtest playtest() { return {}; }
}  // namespace dungeon
