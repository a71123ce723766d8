#pragma once

// Whole matches between several peers, on virtual time, with things going wrong.

#include <reprise/flow.hpp>
#include <reprise/simulate/simulation.hpp>
