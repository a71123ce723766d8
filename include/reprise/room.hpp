#pragma once

// Rooms: who is in one, when its match runs, and what its players may tell each other.

#include <reprise/room/rooms.hpp>
#include <reprise/room/simulated.hpp>
