#include "clips.hpp"

#include "bake.hpp"

namespace commander::art {
namespace {

std::vector<Move> moves_made_by(const Actor& actor) {
  using enum Move;
  std::vector<Move> moves{hit, stagger, launched, death, cheer};
  const auto add = [&](Move first, Move last) {
    for (int move = static_cast<int>(first); move <= static_cast<int>(last); ++move) moves.push_back(Move(move));
  };
  if (actor.kind == Kind::commander) {
    add(bash, guard_break);
    if (actor.weapon == Weapon::sword) add(slash_left, sword_dive);
    if (actor.weapon == Weapon::spear) add(spear_thrust, spear_dive);
    if (actor.weapon == Weapon::bow) add(bow_draw, bow_evade);
  }
  if (actor.kind == Kind::swordsman) moves.insert(moves.end(), {foe_slash, foe_heavy, block});
  if (actor.kind == Kind::spearman) moves.insert(moves.end(), {foe_thrust, foe_heavy, block});
  if (actor.kind == Kind::archer) moves.push_back(shoot);
  if (actor.kind == Kind::worker) moves.push_back(work);
  return moves;
}

Motion motion_of(const Actor& actor, Move move) {
  if (move == Move::shoot || (move >= Move::bow_draw && move <= Move::bow_evade)) return archery_motion(actor, move);
  if (move < Move::shoot) return attack_motion(actor, move);
  if (move >= Move::guard && move <= Move::death) return defence_motion(actor, move);
  return general_motion(actor, move);
}

}  // namespace

Posture stance_with(Weapon weapon) {
  Posture stance;
  stance.body(0.045f, 0, -12, 4).with(&Posture::flare, 3);
  stance.feet = {{{.place = {-0.15f, -0.13f}, .yaw = 6}, {.place = {0.17f, 0.14f}, .yaw = -26}}};
  stance.arm(left, {14, -52, 0.44f}, {32, -3, 0}).arm(right, {-24, -50, 0.46f}, {-14, 66, 0});
  if (weapon == Weapon::spear) stance.arm(right, {-28, -46, 0.44f}, {-8, 76, 0});
  if (weapon == Weapon::bow) {
    stance.arm(left, {22, -56, 0.5f}, {-8, -32, -12}).arm(right, {-35, -72, 0.54f}, {0, -10, 0});
  }
  if (weapon == Weapon::none) {
    stance.arm(left, {40, -76, 0.56f}, {0, -10, 0}).arm(right, {-28, -48, 0.44f}, {-10, 84, 0});
  }
  return stance;
}

std::vector<ModelClip> person_clips(const Actor& actor) {
  const Baking baking{solve(actor.skeleton, actor.stance), actor.kind == Kind::commander ? 0.07f : 0.1f};
  const auto baked = [&](const Baking& how, std::string_view name, float seconds, const Motion& motion) {
    return bake(how, name, seconds, [&](float phase) { return solve(actor.skeleton, motion.at(phase)); });
  };
  std::vector<ModelClip> clips{baked({baking.rest, 0.015f}, "idle", 3, idle_motion(actor))};
  // Only those who duel ever face other than the way that they go.
  const int ways = actor.kind == Kind::archer || actor.kind == Kind::worker ? 1 : 8;
  for (const bool running : {false, true}) {
    for (int way = 0; way < ways; ++way) {
      clips.push_back(bake(baking, fmt::format("{}_{}", running ? "run" : "walk", way), running ? 0.6f : 0.7f,
                           [&](float phase) { return gait_frame(actor, running, way, phase); }));
    }
  }
  for (const Move move : moves_made_by(actor)) {
    clips.push_back(baked(baking, spec_of(move).name, spec_of(move).seconds, motion_of(actor, move)));
  }
  return clips;
}

}  // namespace commander::art
