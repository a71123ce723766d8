#pragma once

// Poses of models: `game.use(Animation{})`.

#include <reprise/animation/pose.hpp>
