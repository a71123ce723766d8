#pragma once

// A match from its title to its results, through late arrivals, reloads and changes of host.

#include <reprise/bots.hpp>
#include <reprise/flow/module.hpp>
#include <reprise/net.hpp>
