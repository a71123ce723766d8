#pragma once

// Opponents that react, aim and choose as imperfectly as people do.

#include <reprise/bots/brain.hpp>
#include <reprise/bots/steering.hpp>
