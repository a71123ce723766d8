#pragma once

// Actions: what players can do, whichever device, bot, test or replay does it.

#include <reprise/input/actions.hpp>
#include <reprise/input/controls.hpp>
#include <reprise/input/devices.hpp>
#include <reprise/input/input.hpp>
#include <reprise/input/prompts.hpp>
