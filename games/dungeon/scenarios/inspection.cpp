#include "lab.hpp"
#include "rules/hero/hero.hpp"
#include "rules/room/walls.hpp"
#include "rules/weapons/weapons.hpp"

namespace dungeon {
namespace {

void draw_hit_shapes(Canvas& canvas, const World& world) {
  const Paint stops{.stroke = "#4ee1ff", .stroke_width = 1.5f}, wounds{.stroke = "#ff5d73", .stroke_width = 1.5f};
  canvas.rect(room_inside, stops);
  for (const Side side : sides) {
    if (is_open(world.resource<Floor>().here(), side)) canvas.rect(doorway(side), {.stroke = "#9cf27a"});
  }
  world.each([&](const Transform& transform, const Body& body) {
    canvas.rect({transform.xy() - body.width / 2, transform.xy() + body.width / 2}, stops);
    canvas.circle(transform.xy(), body.width / 2, wounds);
  });
  world.each([&](const Transform& transform, const Shot&) {
    canvas.circle(transform.xy(), world.resource<PistolTuning>().shot_radius, wounds);
  });
  world.each([&](const Swing& swing) { canvas.rect(swing.area, wounds); });
}

}  // namespace

Inspection inspection() {
  return {.debug_shapes = draw_hit_shapes,
          .tuning = {tuning_file<HeroTuning>("tuning/hero.json"), tuning_file<PistolTuning>("tuning/pistol.json"),
                     tuning_file<KnifeTuning>("tuning/knife.json")},
          .leaves_ghost = [](const World& world, Entity entity) {
            return world.has<Body>(entity) || world.has<Shot>(entity);
          }};
}

}  // namespace dungeon
