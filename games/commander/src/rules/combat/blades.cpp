#include <algorithm>
#include <vector>

#include "rules/combat/attacks.hpp"
#include "rules/combat/tuning.hpp"
#include "rules/field/crowd.hpp"
#include "rules/figure/figure.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

BladePose blade_pose_at(const World& world, Entity figure, Move move, float phase) {
  const Blade blade = blade_of(world, figure, move, phase);
  return {lerp(blade.base, blade.tip, blow_tuning::blunt_share), blade.tip};
}

/// Strikes whoever the blade meets between two poses, in the order that it meets them.
void cut_through(World& world, Entity figure, Move move, Swing& swing, const BladePose& to,
                 const std::vector<Entity>& enemies) {
  while (swing.victims.size() < spec_of(move).targets) {
    Blow blow{.attacker = figure, .move = move, .damage = swing.damage};
    float soonest = 2;
    // A wide blade would otherwise spend itself on whoever stands beside the enemy that it is meant for.
    const bool reserved = swing.victims.size() + 1 == spec_of(move).targets && !swing.victims.contains(swing.target) &&
                          std::ranges::count(enemies, swing.target) > 0;
    for (const Entity enemy : enemies) {
      if (swing.victims.contains(enemy) || (reserved && enemy != swing.target)) continue;
      const auto touch = sweep_blade(swing.last, to, spec_of(move).radius, hurt_capsule_of(world, enemy));
      if (!touch || touch->share >= soonest || !in_arms_way(world, figure, enemy)) continue;
      soonest = touch->share;
      blow.victim = enemy;
      blow.point = touch->point;
    }
    if (!world.alive(blow.victim)) break;
    blow.way = direction(world.get<Body>(blow.victim).at - world.get<Body>(figure).at);
    swing.victims.push_back(blow.victim);
    strike(world, blow);
  }
  swing.last = to;
}

void trace_blade(World& world, Entity figure, Swing& swing, bool is_commander) {
  // A blade goes round in an arc, so a step is swept as several chords.
  constexpr int chords = 3;
  const Act act = world.get<Act>(figure);
  if (act.serial != swing.serial || !(is_commander_cut(act.move) || is_foe_cut(act.move)) || !is_live(act)) return;
  const MoveSpec& spec = spec_of(act.move);
  const float from = std::max(act.last_phase, spec.live_from), to = std::min(act.phase, spec.live_to);
  if (!swing.traced) {
    swing.last = blade_pose_at(world, figure, act.move, from);
    swing.traced = true;
    world.emit(Swung{figure, act.move, is_commander && world.get<Arms>(figure).tired});
  }
  std::vector<Entity> enemies{hero_of(world)};
  const auto& own = world.get<Body>(figure);
  if (is_commander) bodies_near(world, own.at, spec.reach, enemies);
  std::erase_if(enemies, [&](Entity other) {
    const auto& body = world.get<Body>(other);
    return !body.solid || !are_enemies(own.team, body.team) || distance(own.at, body.at) > spec.reach;
  });
  for (int chord = 1; chord <= chords; ++chord) {
    const float phase = lerp(from, to, static_cast<float>(chord) / chords);
    cut_through(world, figure, act.move, swing, blade_pose_at(world, figure, act.move, phase), enemies);
  }
}

void trace_weapons(World& world) {
  const Entity hero = hero_of(world);
  if (world.alive(hero)) {
    trace_blade(world, hero, world.get<Arms>(hero).swing, true);
    for (Duellist& duellist : world.get<Ring>(hero).duellists) {
      if (world.alive(duellist.figure)) trace_blade(world, duellist.figure, duellist.swing, false);
    }
  }
  fly_arrows(world);
}

}  // namespace

void add_weapon_trace(Game& game) { game.system("weapon_trace", Stage::fixed, trace_weapons); }

}  // namespace commander
