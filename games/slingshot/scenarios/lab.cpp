#include "lab.hpp"

#include "bot/tuning.hpp"
#include "program.hpp"

namespace slingshot {

Yard::Yard(World& world, std::initializer_list<BirdKind> birds, float sling_ground) : world_(world) {
  world.each<With<InLevel>>([&](Entity entity) { world.despawn(entity); });
  cliff(0, 9, sling_ground);
  Vec2 spot{8, turf + sling_ground};
  world.spawn(InLevel{}, SlingPost{}, Transform::at(spot));
  for (const BirdKind kind : birds) {
    spot.x -= 1.5f;
    bird_prefab(kind).spawn(world, Transform::at(spot + Vec2(0, tuning_of(kind).radius)));
  }
  load_sling(world, plant_sling(world));
}

void Yard::land(std::vector<Vec2> corners) const { land_prefab(corners).spawn(world_, Transform::at(0, turf)); }

void Yard::block(const char* name, Stuff stuff, const Rect& box, bool round) const {
  block_prefab({stuff, box.size(), round}).spawn(world_, Transform::at(box.center() + Vec2(0, turf)), Label{name});
}

void Yard::crab(const char* name, CrabKind kind, Vec2 feet) const {
  crab_prefab(kind).spawn(world_, Transform::at(feet + Vec2(0, turf + tuning_of(kind).radius)), Label{name});
}

void Yard::lookout() const {
  cliff(-6, -3, 0);
  crab("lookout", CrabKind::nipper, {-4.5f, 0});
}

Scenario in_level(int level, std::string id, std::string claim, std::function<Script(Drive&)> drive) {
  return {.id = std::move(id),
          .claim = std::move(claim),
          .settings = {{"level", std::to_string(level)}},
          .drive = std::move(drive)};
}

Scenario staged(std::string id, std::string claim, std::function<void(World&)> scene,
                std::function<Script(Drive&)> drive) {
  Scenario scenario = in_level(1, std::move(id), std::move(claim), std::move(drive));
  scenario.scene = [scene = std::move(scene)](World& world, const Knobs&) { scene(world); };
  return scenario;
}

float health_of(const Drive& drive, std::string_view name) {
  const Health* health = drive.world().find<Health>(drive.world().named(name));
  return health ? health->points : 0;
}

bool all_asleep(const World& world) {
  bool asleep = true;
  world.each([&](const Body2D& body) { asleep = asleep && body.asleep; });
  return asleep;
}

Script wait_for_bird(Drive& drive) {
  co_await drive.until("a bird is ready", [&] { return sling_of(drive).ready(); }, 20);
}

Script shoot(Drive& drive, Shot shot) {
  co_await wait_for_bird(drive);
  for (int tick = 0; tick <= steps_in(drag_seconds) + 1 + shot.trick_ticks; ++tick) {
    work_controls(drive.world(), shot, tick, drive.controls());
    co_await drive.ticks(1);
  }
}

Script see_it_out(Drive& drive) {
  co_await drive.until("the shot is over", [&] { return sling_of(drive).ready() || !in_level(drive.world()); }, 30);
}

}  // namespace slingshot

int main(int argument_count, char** arguments) {
  using namespace slingshot;
  Lab lab{.program = program(),
          .probes = {resource_probe<Round>("score", "score"),
                     {"crabs", [](const World& world) { return world.query<const Crab>().count(); }},
                     {"birds", [](const World& world) { return birds_in(world, BirdState::waiting); }}},
          .playtest = playtest()};
  for (const Scenarios& group : {level_scenarios(), toppling_scenarios(), damage_scenarios(), aiming_scenarios(),
                                 round_scenarios(), menu_scenarios()}) {
    lab.scenarios.insert(lab.scenarios.end(), group.begin(), group.end());
  }
  return run_lab(lab, argument_count, arguments);
}
