#include "lab.hpp"
namespace dungeon { Playtest playtest() { return {}; } } // PLACEHOLDER
