#pragma once

// Reads pictures, maps and sheets as their editors saved them: `game.use(Import{})`.

#include <reprise/content.hpp>
#include <reprise/import/importers.hpp>
