#pragma once

// A Transform's row. What a 2D mover changes comes first, and all of it is 0 for the default.

#include "net/cells.hpp"

namespace reprise::net {

void flatten_pose(const Transform& pose, float precision, Cells& cells);
bool is_valid_pose(CellSpan cells);
Transform pose_in(CellSpan cells, float precision);

}  // namespace reprise::net
