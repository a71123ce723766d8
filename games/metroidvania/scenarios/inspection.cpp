#include "lab.hpp"
#include "rules/run/run.hpp"

namespace metroidvania {
namespace {

void draw_boxes(Canvas& canvas, const World& world) {
  const auto outline = [&](const Rect& box, Color color) { canvas.rect(box, {.stroke = color, .stroke_width = 0.5f}); };
  const auto swing = [&](const AbilityLane& lane, const Rect& box, Vec2 feet, int facing) {
    if (lane.active()) outline(placed(box, feet, facing), "#ff5d73");
  };
  world.each([&](Entity entity, const Transform& transform, const Combatant& body, const Collider2D& collider) {
    const Vec2 feet = transform.xy();
    outline(box_on(feet, collider.size), "#4ee1ff");
    for (const Part& part : body.parts) outline(placed(part.box, feet, body.facing).grown(-1), "#9cf27a");
    if (const auto* enemy = world.find<Enemy>(entity)) {
      swing(enemy->lane, tuning_of(world, enemy->kind).attack.box, feet, body.facing);
    } else {
      const Abilities& abilities = world.get<Abilities>(entity);
      swing(abilities.lane, tuning_of(world, abilities.ability).box, feet, body.facing);
    }
  });
  const GrappleTuning& tuning = world.resource<GrappleTuning>();
  world.each([&](const Transform& transform, const Motor& motor, const Requests& requests) {
    const float aim = angle_of(requests.aim);
    for (const float degrees : {tuning.cone_degrees, tuning.cone_degrees + tuning.assist_degrees}) {
      canvas.pie(tether_origin(world, transform.xy(), motor.stance), tuning.reach, aim - to_radians(degrees),
                 aim + to_radians(degrees), Color("#ffd23f14"));
    }
  });
}

}  // namespace

Inspection inspection() {
  return {.debug_shapes = draw_boxes,
          .tuning = {tuning_file<MovementTuning>("tuning/movement.json"),
                     tuning_file<CombatTuning>("tuning/combat.json"), tuning_file<GrappleTuning>("tuning/grapple.json"),
                     tuning_file<EnemyTuning>("tuning/enemies.json"), tuning_file<RunTuning>("tuning/run.json")},
          .leaves_ghost = [](const World& world, Entity entity) { return world.has<Combatant>(entity); }};
}

}  // namespace metroidvania
