#pragma once

// Models' clips, state machines and sockets, as part of the rules: `game.use(Animation{})`.

#include <reprise/animation/animator.hpp>
#include <reprise/animation/given_pose.hpp>
#include <reprise/animation/limbs.hpp>
#include <reprise/animation/machine.hpp>
#include <reprise/animation/module.hpp>
#include <reprise/animation/pose.hpp>
#include <reprise/animation/socket.hpp>
