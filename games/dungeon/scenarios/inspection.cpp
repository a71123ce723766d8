#include "lab.hpp"
namespace dungeon { Inspection inspection() { return {}; } } // PLACEHOLDER
