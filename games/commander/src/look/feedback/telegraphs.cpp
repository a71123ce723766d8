// A blow that can be blocked has an amber dot, and one that can't has a red cross, so colour isn't all that tells them
// apart. A ring closes on either as the blade goes live.

#include "look/feedback/parts.hpp"
#include "rules/army/drill.hpp"
#include "rules/combat/arms.hpp"
#include "rules/combat/attacks.hpp"
#include "rules/field/field.hpp"

namespace commander::feedback {
namespace {

FlatCorner ground_corner(const World& world, Vec2 place, Color color) {
  return {raised(place, field_of(world).ground_at(place) + 0.1f), color};
}

/// The ground that the blow will sweep, which fills from the attacker outward.
void draw_sweep(Canvas3D& canvas, const World& world, Vec2 from, float yaw, Move move, float progress, Color color) {
  constexpr int parts = 8;
  const float reach = spec_of(move).reach, half = move == Move::foe_thrust  ? 0.2f
                                                  : move == Move::foe_heavy ? 0.85f
                                                                            : 0.6f;
  const auto band = [&](float inner, float outer, Color inside, Color outside) {
    for (int part = 0; part < parts; ++part) {
      const Vec2 left = forward_of(yaw + half * (2.f * part / parts - 1));
      const Vec2 right = forward_of(yaw + half * (2.f * (part + 1) / parts - 1));
      const FlatCorner first = ground_corner(world, from + left * inner, inside);
      const FlatCorner opposite = ground_corner(world, from + right * outer, outside);
      canvas.triangle(first, ground_corner(world, from + left * outer, outside), opposite);
      canvas.triangle(first, opposite, ground_corner(world, from + right * inner, inside));
    }
  };
  band(0.35f, lerp(0.35f, reach, progress), color.faded(0.05f), color.faded(0.5f));
  band(reach - 0.06f, reach, color.faded(0.85f), color.faded(0.85f));
}

void draw_sign(Canvas3D& canvas, Vec3 place, Vec3 eye, float progress, bool unblockable, Color color) {
  canvas.speck({.at = place, .radius = 0.24f, .color = "#1a0c08d0", .softness = 50});
  canvas.speck(
      {.at = place, .radius = lerp(0.42f, 0.17f, progress), .color = color, .glow = 1.2f, .shape = Speck::Shape::ring});
  if (!unblockable) return canvas.speck({.at = place, .radius = 0.09f, .color = color, .glow = 1 + 2 * progress});
  const Vec3 across = raised(perpendicular(direction(flat(place - eye))), 0);
  for (const float lean : {-1.f, 1.f}) {
    canvas.speck({.at = place,
                  .radius = 0.04f,
                  .streak = (across * lean + Vec3(0, 1, 0)) * 0.15f,
                  .color = color,
                  .glow = 1.2f});
  }
}

void draw_telegraphs(Canvas3D& canvas, const World& world, View& view, const Time& time) {
  const Entity hero = hero_of(world);
  if (!world.alive(hero) || world.resource<Command>().mode != Mode::direct) return;
  const auto draw = [&](Entity attacker) {
    if (!world.alive(attacker)) return;
    const Act& act = world.get<Act>(attacker);
    const float live = spec_of(act.move).live_from;
    if (!(is_foe_cut(act.move) || act.move == Move::shoot) || act.last_phase >= live) return;
    const float progress = clamp01(lerp(std::max(act.last_phase, 0.f), act.phase, time.alpha) / live);
    const bool unblockable = act.move == Move::foe_heavy;
    const Color color = unblockable ? warning_red : warning_amber;
    const Vec3 feet = drawn_transform(world, attacker).position;
    if (act.move != Move::shoot)
      draw_sweep(canvas, world, flat(feet), world.get<Body>(attacker).yaw, act.move, progress, color);
    draw_sign(canvas, feet + Vec3(0, 2.25f, 0), view.resource<Watched>().eye, progress, unblockable, color);
  };
  Entity next = world.get<Arms>(hero).threat.attacker;
  for (const Duellist& duellist : world.get<Ring>(hero).duellists) {
    draw(duellist.figure);
    if (duellist.figure == next) next = {};
  }
  draw(next);
  world.each([&](Entity archer, const Soldier& soldier, const Act& act) {
    if (soldier.foe == hero && act.move == Move::shoot && archer != next) draw(archer);
  });
}

void sound_telegraphs(const World& world, Sounds& sounds, Reader<Telegraphed> warnings) {
  for (const Telegraphed warning : warnings) {
    if (!world.alive(warning.attacker)) continue;
    sounds.play(warning.unblockable ? "dread" : "warning", {.at = warning.attacker, .range = own_sound_range});
    if (warning.unblockable) flash_figure(world, warning.attacker, warning_red.faded(0.6f), 0.7f);
  }
}

}  // namespace

void add_telegraphs(Game& game) {
  game.system("feedback.warnings", Stage::update, sound_telegraphs);
  game.system("feedback.telegraphs", Stage::render, draw_telegraphs);
}

}  // namespace commander::feedback
