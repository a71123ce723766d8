#include <algorithm>
#include <optional>
#include <utility>

#include <reprise/render2d.hpp>
#include <reprise/ui.hpp>

#include "tanks.hpp"

namespace tanks {
namespace {

constexpr Vec2 cover_cells{7.1f, 4};
/// The name takes the top of the picture.
constexpr float name_share = 0.3f;

Rect cover_around(Vec2 wreck) {
  const Vec2 margin = cover_cells / 2.f - Vec2(0.15f);
  const Vec2 highest = Vec2(maze_size) - margin + Vec2(0, cover_cells.y * name_share);
  return Rect::around(clamp(wreck + Vec2(0, 0.5f), margin, highest), cover_cells);
}

bool is_crowded(const World& world, Rect picture) {
  picture.max.y -= cover_cells.y * name_share;
  int fighters = 0, shots = 0;
  world.each([&](const Hull& hull, const Transform& place) {
    fighters += hull.alive && picture.grown(-0.3f).contains(place.xy()) ? 1 : 0;
  });
  world.each([&](const Shell& shell) { shots += picture.contains(shell.at) ? 1 : 0; });
  return fighters >= 3 && shots >= 3;
}

/// The bots play behind the title until a round's first kill comes with everyone in the picture.
Rect await_crowded_kill(const Studio& studio) {
  const World& world = studio.world();
  for (bool had_wreck = false; world.time().now < 3000;) {
    studio.settle(0.05);
    std::optional<Vec2> wreck;
    world.each([&](const Hull& hull, const Transform& place) { wreck = hull.alive ? wreck : place.xy(); });
    if (std::exchange(had_wreck, wreck.has_value()) || !wreck) continue;
    if (is_crowded(world, cover_around(*wreck))) return cover_around(*wreck);
  }
  fail("The bots never met for the cover. Try another --seed.");
}

void draw_name(Overlay& overlay) {
  const Vec2 size = overlay.visible().size();
  constexpr Color night = "#151a2e";
  overlay.rect({{}, size * Vec2(1, name_share + 0.1f)},
               {.fill = night, .gradient = Gradient::along({0, 1}, night.faded(0))});
  const float letters = std::min(size.y * 0.22f, size.x / 7);
  overlay.text("RICOCHET", size * Vec2(0.5f, name_share / 2),
               {.size = letters,
                .color = "#ffd23f",
                .weight = Weight::bold,
                .outline = night,
                .outline_width = letters / 12,
                .spacing = 0.04f});
}

}  // namespace

void stage_cover(Studio& studio) {
  views_of(studio.game()).remove("flow.title");
  const Rect picture = await_crowded_kill(studio);
  studio.camera({.height = cover_cells.y, .least_width = cover_cells.x}, picture.center());
  studio.game().system("name", Stage::render, draw_name);
  studio.settle(0.1);
}

}  // namespace tanks
