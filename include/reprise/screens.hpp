#pragma once

// Ready-made pause and settings screens: `game.use(Screens{})`.

#include <reprise/action/timing.hpp>
#include <reprise/content/strings.hpp>
#include <reprise/screens/screens.hpp>
#include <reprise/ui.hpp>
