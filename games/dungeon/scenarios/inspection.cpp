#include "lab.hpp"
namespace dungeon {
Inspection inspection() { return {}; }
}  // namespace dungeon
