#pragma once

#include "look/paint.hpp"

namespace slingshot {

/// The blocks, the crabs, the sling and the birds.
void draw_cast(Canvas& canvas, const World& world);
/// Dots along the flight that letting go would give.
void draw_preview(Canvas& canvas, const World& world);

}  // namespace slingshot
