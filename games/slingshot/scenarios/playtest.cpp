// What the playtester knows of the game: what counts as new ground, what must always be so, and how to win.

#include "lab.hpp"

namespace slingshot {
namespace {

u64 novelty(const World& world) {
  const Round& round = world.resource<Round>();
  Hasher key;
  for (const int part : {static_cast<int>(round.phase), round.level, birds_in(world, BirdState::waiting),
                         world.query<const Crab>().count(), world.query<const Block>().count() / 4}) {
    key.add(part);
  }
  if (const Entity bird = bird_with_trick(world)) key.add(hash_of(IVec2(place_of(world, bird) / 6.f)));
  return key.value();
}

bool nothing_is_in_the_rock(const World& world) {
  bool clear = true;
  world.each<With<Body2D>>([&](const Transform& transform) {
    for (const Entity other : overlap(world, Collider2D::circle(0.01f), transform.xy()))
      clear = clear && !world.has<Land>(other);
  });
  return clear;
}

bool health_is_in_bounds(const World& world) {
  bool bounded = true;
  world.each([&](const Health& health) { bounded = bounded && health.points >= 0 && health.points <= health.most; });
  return bounded;
}

bool the_verdict_is_fair(const World& world) {
  const Phase phase = world.resource<Round>().phase;
  const bool beaten = world.query<const Crab>().empty();
  return phase == Phase::lost ? !beaten && birds_in(world, BirdState::waiting) == 0 : phase != Phase::won || beaten;
}

}  // namespace

Playtest playtest() {
  return {.novelty = novelty,
          .invariants = {{"nothing is inside the rock", nothing_is_in_the_rock},
                         {"health stays within its bounds", health_is_in_bounds},
                         {"a lost level has crabs and no birds, and a won one has no crabs", the_verdict_is_fair}},
          .goals = {{"win", [](const World& world) { return world.resource<Round>().phase == Phase::won; }}},
          .statistics = {resource_probe<Round>("score", "score"),
                         {"stars", [](const World& world) { return world.resource<Progress>().all_stars(); }},
                         {"birds_spared", [](const World& world) { return world.query<const Spared>().count(); }}}};
}

}  // namespace slingshot
