#pragma once

#include <vector>

#include <reprise/app/poster.hpp>

#include "rules/basics.hpp"

namespace commander {

std::vector<Poster> posters();

}  // namespace commander
