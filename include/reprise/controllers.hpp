#pragma once

// Characters that walk, jump and dash through 2D physics: `game.use(Physics2D{}, Controllers{})`.

#include <reprise/controllers/commands.hpp>
#include <reprise/controllers/intent.hpp>
#include <reprise/controllers/module.hpp>
#include <reprise/controllers/mover.hpp>
#include <reprise/controllers/platformer.hpp>
#include <reprise/controllers/top_down.hpp>
#include <reprise/physics2d.hpp>
