#pragma once

#include <reprise/net/platform.hpp>

namespace reprise::net {

/// Provides the stand-in, unless the game has a Platform, and carries Achieved to whichever it is.
void add_platform(Game& game);

}  // namespace reprise::net
