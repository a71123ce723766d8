#include "bot/bot.hpp"

#include <reprise/action/timing.hpp>

#include "bot/route.hpp"
#include "bot/tactics.hpp"
#include "bot/tuning.hpp"
#include "rules/actions.hpp"
#include "rules/boss/boss.hpp"
#include "rules/hero/hero.hpp"

namespace dungeon {
namespace {

void hold_attack(Controls& controls, std::optional<Side> aim, int seat) {
  for (const Side side : sides) controls.hold(attack_action(side), side == aim, seat);
}

}  // namespace

void Player::operator()(const World& world, Controls& controls, Random& random) {
  if (controls.own_seat() != 0) seat_ = controls.own_seat();
  // A hit-stop gives it no extra time to think.
  const bool paused = is_paused(world);
  if (std::exchange(step_seen_, world.time().step) == world.time().step && !paused) return;
  if (++steps_ % bot_tuning::reaction != 0) return;
  const Phase phase = world.resource<Run>().phase;
  if (phase == Phase::title && steps_ >= bot_tuning::title_steps) controls.tap("start", seat_);
  if (paused) controls.tap("pause", seat_);

  const Entity hero = hero_in_seat(world, seat_);
  const bool playing = phase == Phase::playing && hero;
  if (playing && !world.query<const Enemy>().empty()) {
    fight(world, hero, controls, random);
    return;
  }
  last_progress_ = steps_;
  knife_fight_ = random.chance(bot_tuning::knife_fight_chance);
  hold_attack(controls, std::nullopt, seat_);
  controls.set_axis("move", playing ? explore(world.resource<Floor>(), place_of(world, hero)) : Vec2(0), seat_);
}

void Player::fight(const World& world, Entity hero, Controls& controls, Random& random) {
  int enemy_health = 0;
  world.each<With<Enemy>>([&](const Health& health) { enemy_health += health.points; });
  if (enemy_health != enemy_health_) last_progress_ = steps_;
  enemy_health_ = enemy_health;

  const bool reckless = steps_ - last_progress_ > bot_tuning::patience;
  const bool closes_in = knife_fight_ && world.query<const Boss>().empty();
  const float range = closes_in ? bot_tuning::knife_range : bot_tuning::pistol_range;
  controls.set_axis("move", reckless ? rush(world, hero) : maneuver(world, hero, range, random), seat_);
  if (world.resource<Settings>().bot == BotStyle::pacifist) return;

  const Weapon weapon = closes_in || choose_aim(world, hero, Weapon::knife) ? Weapon::knife : Weapon::pistol;
  if (weapon != world.get<Arms>(hero).weapon) controls.tap("swap", seat_);
  hold_attack(controls, choose_aim(world, hero, weapon), seat_);
}

}  // namespace dungeon
