#include "bot/bot.hpp"

#include <reprise/core/fork.hpp>

#include "bot/tuning.hpp"
#include "rules/round/round.hpp"

namespace slingshot {
namespace {

constexpr int drag_ticks = steps_in(drag_seconds);

/// A crab counts 1 while it is whole, and half that at its last gasp.
float crabs_left(const World& world) {
  float left = 0;
  world.each<With<Crab>>([&](const Health& health) { left += 0.5f + 0.5f * health.points / health.most; });
  return left;
}

/// A low or a high arc toward a crab, or now and then a block, and a moment near its end for the trick.
Shot guess_shot(const World& world, Random& random) {
  const Sling& sling = world.resource<Sling>();
  std::vector<Vec2> targets;
  world.each<With<Crab>>([&](const Transform& transform) { targets.push_back(transform.xy()); });
  if (random.chance(0.4f)) world.each<With<Block>>([&](const Transform& block) { targets.push_back(block.xy()); });
  Vec2 target = random.pick(targets);
  const BirdKind kind = world.get<Bird>(sling.bird).kind;
  const bool plunges = kind == BirdKind::pelican && random.chance(0.8f);
  target.y += plunges ? random.between(3, 9) : random.between(-0.5f, 1.5f);

  const float power = random.between(0.85f, 1);
  const Vec2 aim = aim_at(sling, target, power, random.chance(0.3f));
  const float seconds = seconds_to(sling, aim, target.x);
  if (plunges) return {aim, steps_in(seconds)};
  if (kind == BirdKind::pelican || (kind == BirdKind::frigate && random.chance(0.5f))) return {aim};
  return {aim, steps_in(seconds * random.between(kind == BirdKind::tern ? 0.4f : 0.7f, 1))};
}

bool is_over(const World& world, int tick) {
  return world.resource<Round>().phase != Phase::playing || (tick > drag_ticks + 2 && world.resource<Sling>().ready());
}

bool wants_a_shot(const World& world) { return world.resource<Sling>().ready() && !world.query<const Crab>().empty(); }

/// Leaves the fork as it found it.
Shot find_shot(Game& fork, const Controls& controls, Random& random) {
  const World& world = fork.world();
  const Snapshot start = fork.snapshot();
  const auto birds = static_cast<float>(birds_in(world, BirdState::waiting));
  // Ahead of an even share for each bird, since the last crabs are the best hidden.
  const float good_enough = crabs_left(world) * std::max(1 - 1.4f / birds, 0.f);
  Shot best;
  float least_left = std::numeric_limits<float>::max();
  for (int tries = 0; least_left > 0 && tries < (least_left <= good_enough ? fewest_tries : most_tries); ++tries) {
    const Shot shot = guess_shot(world, random);
    play_out(fork, controls, shot);
    const float left = crabs_left(world);
    if (left < least_left) best = shot;
    least_left = std::min(least_left, left);
    fork.restore(start);
  }
  return best;
}

/// The shots for the rest of the level. The best first shot can bury the last crab, so a plan that loses is begun anew.
std::deque<Shot> plan_level(const World& world, const Controls& controls, Random& random) {
  Game fork = fork_game(world);
  const Snapshot start = fork.snapshot();
  std::deque<Shot> plan;
  for (int attempt = 0; attempt < most_plans; ++attempt) {
    plan.clear();
    Controls hand = controls;
    for (int birds = birds_in(world, BirdState::waiting); birds > 0 && wants_a_shot(fork.world()); --birds) {
      plan.push_back(find_shot(fork, hand, random));
      hand = play_out(fork, hand, plan.back());
    }
    if (fork.world().query<const Crab>().empty()) break;
    fork.restore(start);
  }
  return plan;
}

}  // namespace

Vec2 aim_at(const Sling& sling, Vec2 target, float power, bool lofted) {
  const float range = power * power * launch_speed * launch_speed / gravity;
  Vec2 aim{};
  // The bird starts from the pouch, whose place depends on the answer.
  for (int guess = 0; guess < 3; ++guess) {
    const Vec2 reach = target - (sling.rest - aim * longest_stretch);
    const float across = std::max(reach.x, 1.f);
    const float root = std::sqrt(std::max(range * range - across * across - 2 * reach.y * range, 0.f));
    aim = direction(Vec2(across, range + (lofted ? root : -root))) * power;
  }
  return aim;
}

float seconds_to(const Sling& sling, Vec2 aim, float x) {
  return (x - sling.rest.x + aim.x * longest_stretch) / (aim.x * launch_speed);
}

void work_controls(const World& world, const Shot& shot, int tick, Controls& controls) {
  if (tick == 0) controls.press("drag");
  if (tick > 0 && tick <= drag_ticks) {
    controls.move_pointer("drag",
                          Vec2(-shot.aim.x, shot.aim.y) * world.resource<DragReach>().pixels / float{drag_ticks});
  }
  if (tick == drag_ticks + 1) controls.release("drag");
  if (shot.trick_ticks > 0 && tick == drag_ticks + 1 + shot.trick_ticks) controls.tap("fire");
}

Controls play_out(Game& fork, Controls controls, const Shot& shot) {
  Record record;
  for (int tick = 0; tick < steps_in(longest_try_seconds) && !is_over(fork.world(), tick); ++tick) {
    work_controls(fork.world(), shot, tick, controls);
    controls.write(record);
    fork.tick(record);
  }
  return controls;
}

void Player::operator()(const World& world, Controls& controls, Random& random) {
  if (tick_ >= 0 && is_over(world, tick_)) tick_ = -1;
  if (!in_level(world)) {
    plan_.clear();
    if (++menu_ticks_ % steps_in(reading_seconds) != 0) return;
    controls.tap(world.resource<Round>().phase == Phase::lost ? Name("retry") : Name("onward"));
    return;
  }
  if (tick_ < 0 && wants_a_shot(world)) {
    if (plan_.empty()) plan_ = plan_level(world, controls, random);
    shot_ = plan_.front();
    plan_.pop_front();
    tick_ = 0;
  }
  if (tick_ >= 0) work_controls(world, shot_, tick_++, controls);
}

}  // namespace slingshot
