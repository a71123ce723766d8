#pragma once

#include <reprise/app/bot.hpp>

#include "rules/basics.hpp"

namespace commander {

/// Plays the mission from the title, in direct control.
Bot mission_bot();

}  // namespace commander
