#pragma once

#include "bot/bot.hpp"

namespace slingshot {

/// Forward, from level to nearly upright, at over half power, with the trick in the first three seconds.
inline Shot random_shot(Random& random) {
  const Vec2 heading = from_angle(random.between(0, 1.3f));
  const float power = random.between(0.5f, 1);
  return {heading * power, random.whole(1, steps_in(3))};
}

}  // namespace slingshot
