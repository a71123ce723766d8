#pragma once

// Replicated worlds: entities with owners, calls and claims, and a host's role that can move.

#include <reprise/net/calls.hpp>
#include <reprise/net/module.hpp>
#include <reprise/net/platform.hpp>
#include <reprise/net/replicate.hpp>
