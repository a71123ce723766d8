#include "rules/round/round.hpp"

#include "rules/damage/damage.hpp"
#include "rules/sling/sling.hpp"

namespace slingshot {
namespace {

bool all_is_at_rest(const World& world) {
  bool resting = world.query<const Fuse>().empty();
  world.each([&](const Body2D& body) {
    resting = resting && (body.asleep || (length(body.velocity) < rest_speed && abs(body.spin) < rest_speed));
  });
  return resting;
}

void enter_phase(World& world, Round& round, Phase phase) {
  round.phase = phase;
  round.waited_steps = 0;
  world.emit(PhaseChanged{phase});
}

void win(World& world, Round& round, const LevelFacts& facts) {
  Progress& progress = world.resource<Progress>();
  const int index = round.level - 1;
  round.stars = 1 + (round.score >= facts.two_stars ? 1 : 0) + (round.score >= facts.three_stars ? 1 : 0);
  round.beat_best = round.score > progress.best_scores[index];
  progress.stars[index] = std::max(progress.stars[index], round.stars);
  progress.best_scores[index] = std::max(progress.best_scores[index], round.score);
  enter_phase(world, round, Phase::won);
}

/// False when every bird that is left has had its bonus.
bool spare_a_bird(World& world) {
  Entity spared;
  world.each<Without<Spared>>([&](Entity entity, const Bird& bird) {
    if (bird.state == BirdState::waiting) spared = entity;
  });
  if (!spared) return false;
  world.add(spared, Spared{});
  add_score(world, spare_bird_score);
  world.emit(BonusGiven{place_of(world, spared)});
  return true;
}

}  // namespace

bool in_level(const World& world) {
  const Phase phase = world.resource<Round>().phase;
  return phase == Phase::playing || phase == Phase::cheering;
}

void add_score(World& world, int score) {
  if (in_level(world)) world.resource<Round>().score += score;
}

void judge_round(World& world, Round& round, const RuleAssets& assets) {
  if (round.phase == Phase::cheering && ++round.waited_steps % steps_in(cheer_seconds_a_bird) == 0) {
    if (!spare_a_bird(world)) win(world, round, facts_of(assets, round.level));
  }
  if (round.phase != Phase::playing) return;

  Sling& sling = world.resource<Sling>();
  const bool beaten = world.query<const Crab>().empty();
  // What was still falling can finish the level after the next bird has hopped in. That bird is then spared.
  if (beaten && sling.bird) {
    world.get<Transform>(sling.bird).set_xy(sling.hop_from);
    sling = {.rest = sling.rest};
  }
  const bool shot_under_way = sling.bird || birds_in(world, BirdState::flying) > 0 || bird_with_trick(world);
  round.waited_steps = shot_under_way ? 0 : round.waited_steps + 1;
  round.resting_steps = !shot_under_way && all_is_at_rest(world) ? round.resting_steps + 1 : 0;
  const bool shot_is_over =
      round.resting_steps >= steps_in(rest_seconds_to_load) || round.waited_steps >= steps_in(longest_wait_seconds);
  if (!shot_is_over) return;
  if (beaten) {
    enter_phase(world, round, Phase::cheering);
  } else if (birds_in(world, BirdState::waiting) > 0) {
    load_sling(world, sling);
  } else if (round.resting_steps >= steps_in(rest_seconds_to_lose) ||
             round.waited_steps >= steps_in(longest_wait_seconds_to_lose)) {
    enter_phase(world, round, Phase::lost);
  }
}

}  // namespace slingshot
