#pragma once

// Parts for third-person fighting: an input buffer, action timelines and lock-on.

#include <reprise/melee/buffer.hpp>
#include <reprise/melee/lock_on.hpp>
#include <reprise/melee/timeline.hpp>
