#pragma once

// Boards of square or hexagonal cells, ways across them, and finding what is near.

#include <reprise/grid/from_map.hpp>
#include <reprise/grid/grid.hpp>
#include <reprise/grid/ground.hpp>
#include <reprise/grid/mover.hpp>
#include <reprise/grid/paths.hpp>
#include <reprise/grid/spatial_index.hpp>
