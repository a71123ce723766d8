#pragma once

#include "look/paint.hpp"

namespace slingshot {

/// On the second camera, which gives the top of an upright screen to a closer view of the fort.
struct CloseUp {};

/// Of an upright screen's height.
inline constexpr float close_up_share = 0.52f;

void spawn_cameras(View& view);
/// Opens on the fort, pulls back to aim, and follows each bird in.
void frame_the_action(View& view, const World& world, Service<Renderer2D> renderer);
/// For a poster: keeps the sling and the fort in view, whatever happens.
void hold_the_field(View& view, const World& world, Service<Renderer2D> renderer);
void draw_divider(Overlay& overlay, const World& world);

}  // namespace slingshot
