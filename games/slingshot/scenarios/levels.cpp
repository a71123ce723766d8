// What must be true of every map.

#include "lab.hpp"

namespace slingshot {
namespace {

Script leave_the_fort_alone(Drive& drive) {
  const World& world = drive.world();
  std::vector<std::pair<Entity, Vec2>> pieces;
  world.each<With<Health>>([&](Entity entity, const Transform& at) { pieces.emplace_back(entity, at.xy()); });
  co_await drive.seconds(4);
  for (const auto& [entity, start] : pieces) {
    const Health* health = world.find<Health>(entity);
    drive.expect_that("every piece is whole", health && health->points == health->most);
    if (health) drive.expect("drift", distance(place_of(world, entity), start)).at_most(0.05);
  }
  drive.expect_that("the fort is asleep", all_asleep(world));
  drive.expect(drive.trace("score")).always(exactly(0));
}

Script inspect_the_map(Drive& drive) {
  const World& world = drive.world();
  const Sling sling = sling_of(drive);
  co_await drive.ticks(1);
  const auto expect_footing = [&](Entity entity, float radius) {
    const auto ground = raycast(world, place_of(world, entity), {0, -1}, 3, {.exclude = entity});
    drive.expect("the gap underfoot", ground ? ground->distance - radius : 3).near(0, 0.03);
  };
  int most_score = (birds_in(world, BirdState::waiting) - 1) * spare_bird_score;
  world.each([&](Entity entity, const Crab& crab) {
    expect_footing(entity, tuning_of(crab.kind).radius);
    const Vec2 at = place_of(world, entity);
    const Sling drawn{.rest = sling.rest, .aim = aim_at(sling, at, 1, true)};
    drive.expect("the nearest miss", distance(flight_at(drawn, seconds_to(sling, drawn.aim, at.x)), at)).at_most(0.2);
    most_score += tuning_of(crab.kind).score;
  });
  world.each([&](Entity entity, const Bird& bird) {
    if (entity != sling.bird) expect_footing(entity, tuning_of(bird.kind).radius);
  });
  world.each([&](Entity entity, const Transform& transform, const Collider2D& collider, const Health&) {
    for (const Separation2D& other : separations(world, collider, transform.xy(), 0, {.exclude = entity})) {
      drive.expect("an overlap", -other.distance).at_most(0.03);
    }
  });
  world.each([&](const Block& block) { most_score += tuning_of(block.stuff).score; });

  const LevelFacts facts = facts_of(RuleAssets(drive.game()), round_of(drive).level);
  drive.expect_that("it has a title and a hint", !facts.title.empty() && !facts.hint.empty());
  drive.expect("two_stars", facts.two_stars).is(between(1, facts.three_stars - 1));
  drive.expect("three_stars", facts.three_stars).at_most(most_score);
  drive.expect(drive.value("birds")).at_least(3);
  drive.expect(drive.value("crabs")).at_least(3);
}

}  // namespace

Scenarios level_scenarios() {
  Scenarios all;
  for (int level = 1; level <= level_count; ++level) {
    all.push_back(in_level(level, fmt::format("level{}_is_sound", level),
                           "Nothing overlaps or floats, every crab is in range, and three stars can be scored.",
                           inspect_the_map));
    all.push_back(in_level(level, fmt::format("level{}_rests", level),
                           "Left alone, the fort stays put, takes no harm and falls asleep.", leave_the_fort_alone));
  }
  return all;
}

}  // namespace slingshot
