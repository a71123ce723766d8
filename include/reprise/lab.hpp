#pragma once

// The lab: a game with its scenarios, its gate, its playtester and its inspector. Only GAME-lab links it.

#include <reprise/app.hpp>
#include <reprise/lab/drive.hpp>
#include <reprise/lab/lab.hpp>
#include <reprise/lab/menus.hpp>
