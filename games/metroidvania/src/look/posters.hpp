#pragma once

#include <reprise/app/poster.hpp>

#include "rules/basics.hpp"

namespace metroidvania {

std::vector<Poster> posters();

}  // namespace metroidvania
