#include <algorithm>

#include "look/cast/puppet.hpp"
#include "look/hud/hud.hpp"
#include "look/hud/icons.hpp"

namespace dungeon {
namespace {

constexpr float map_cell = 14;
constexpr float map_pitch = map_cell + 2;
/// How many cells it shows to each side of the current room.
constexpr int map_reach = 3;

/// A door's emblem gives away what is behind it.
bool is_glimpsed(const Floor& floor, const Room& room) {
  return std::ranges::any_of(room.neighbors, [&](int next) { return next != no_room && floor.rooms[next].visited; });
}

/// The map lies over a corner of the room, so it thins out when anyone comes near.
float map_opacity(const View& view, const Rect& map) {
  float opacity = 1;
  view.each([&](const Puppet& puppet) {
    const float away = distance(puppet.at, glm::clamp(puppet.at, map.min, map.max));
    opacity = std::min(opacity, lerp(0.25f, 1, smoothstep(25, 60, away)));
  });
  return opacity;
}

}  // namespace

void draw_minimap(Overlay& overlay, const Floor& floor, const Run& run, const View& view) {
  if (run.phase == Phase::title) return;
  const Rect window = overlay.visible();
  const Placement placement = lay_out_hud(window, false).map;
  const Rect map = Rect::around({}, Vec2((2 * map_reach + 1) * map_pitch - 2));
  const Rect over_room = Rect::around(placement.at - window.center() + screen_size / 2.f, map.size());
  const auto placed = overlay.scope(placement);
  const auto thinned = overlay.scope({.opacity = map_opacity(view, over_room)});
  draw_panel(overlay, map.grown(4));

  for (const Room& room : floor.rooms) {
    const IVec2 offset = room.cell - floor.here().cell;
    if (std::max(std::abs(offset.x), std::abs(offset.y)) > map_reach) continue;
    const Vec2 at = map.center() + Vec2(offset) * map_pitch;
    const bool current = offset == IVec2(0);
    const Color color = current ? palette::paper : (room.visited ? Color("#8f86c4") : Color("#453a70"));
    overlay.rounded_rect(Rect::around(at, Vec2(map_cell)).grown(room.visited ? 0 : -1), 3, color);
    for (const Side side : sides) {
      if (!room.visited || !room.has_door(side)) continue;
      overlay.rect(Rect::around(at + heading_of(side) * (map_pitch / 2), {4, 4}), "#8f86c4");
    }
    if (current) {
      overlay.circle(at, 3.6f + 0.5f * sin(staging_of(view).clock * 5), "#1f9ac4");
    } else if (is_glimpsed(floor, room)) {
      if (room.kind == RoomKind::boss) draw_skull(overlay, at, 0.62f);
      if (has_chest(room)) draw_gem(overlay, at, 0.58f);
    }
  }
}

}  // namespace dungeon
