#pragma once

#include <reprise/app/poster.hpp>

#include "rules/basics.hpp"

namespace dungeon {

std::vector<Poster> posters();

}  // namespace dungeon
