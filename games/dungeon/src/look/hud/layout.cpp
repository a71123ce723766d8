#include "look/hud/hud.hpp"

namespace dungeon {

HudLayout lay_out_hud(const Rect& window, bool party) {
  if (is_upright(window.size())) {
    const auto at = [&](float x, float from_middle, float scale = 2) {
      return Placement{.at = {x, window.center().y + from_middle}, .scale = scale};
    };
    // On a short screen the top rows close up toward the room.
    const float top = std::max(-window.size().y / 2 + 20, -830.f), pitch = std::min((-top - 450) / 2, 180.f);
    const auto seat = [&](float row, float weapon_x) {
      return HudLayout::Seat{
          at(0, top + row * pitch), at(66, top + row * pitch + 116, 1.5f), {42, 0}, at(weapon_x, 375)};
    };
    return {{seat(0, party ? 230 : 440), seat(1, 650)}, at(440, -410), at(745, -580, 1.9f), at(440, 395)};
  }

  const auto at = [&](float x, float y) { return Placement{.at = window.center() - screen_size / 2.f + Vec2(x, y)}; };
  HudLayout layout{{{{at(0, 0), at(36, 66), {0, 42}, at(440, 626)}}}, at(440, 18), at(755, 67), at(440, 620)};
  if (party) {
    layout.seats = {
        {{at(0, 602), at(36, 560), {0, -42}, at(340, 626)}, {at(636, 602), at(844, 560), {0, -42}, at(540, 626)}}};
  }
  return layout;
}

}  // namespace dungeon
