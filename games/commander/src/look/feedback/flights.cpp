// Arrows, and the trails of live blades.

#include <utility>

#include "look/feedback/parts.hpp"
#include "look/scenery/sculptor.hpp"
#include "look/scenery/tuning.hpp"
#include "rules/combat/arms.hpp"
#include "rules/combat/attacks.hpp"
#include "rules/figure/figure.hpp"
#include "rules/figure/gait.hpp"

namespace commander::feedback {

/// A resource of the View.
struct ArrowsHeard {
  u64 step = 0;
};

namespace {

/// Its head is a little way past the origin, so that one that has landed is buried that far.
Geometry arrow_model(Color feathers) {
  scenery::Sculptor sculptor;
  sculptor.frame({}, rotation_about({1, 0, 0}, -pi / 2));
  sculptor.lathe({}, 3,
                 {{-0.75f, 0.014f, scenery::cut_wood},
                  {0, 0.014f, scenery::ashen_iron},
                  {0, 0.035f, scenery::stone},
                  {0.11f, 0, {}}});
  for (int vane = 0; vane < 3; ++vane) {
    const Vec3 nock{0, -0.73f, 0}, front{0, -0.5f, 0}, out = raised(from_angle(tau * vane / 3) * 0.07f, -0.78f);
    sculptor.face({nock, front, out}, feathers);
    sculptor.face({nock, out, front}, feathers);
  }
  return sculptor.finish();
}

void draw_arrows(Canvas3D& canvas, const World& world, View& view, const Time& time) {
  constexpr float farthest_stuck = 35, streak_seconds = 0.07f;
  const Vec3 eye = view.resource<Watched>().eye;
  const Entity hero = hero_of(world);
  world.each([&](const Arrow& arrow, const Transform& transform) {
    const float away = distance(transform.position, eye);
    if (arrow.stuck > 0 && away > farthest_stuck) return;
    Transform place = transform;
    if (arrow.stuck == 0) {
      place.position -= arrow.velocity * ((1 - time.alpha) * time.dt);
      const Color color = arrow.power_shot ? friendly_gold : Color("#fff4dc").faded(arrow.archer == hero ? 0.8f : 0.5f);
      // However far off it is, it stays about a pixel wide.
      const float width = std::max(arrow.power_shot ? 0.09f : 0.035f, 0.0028f * away);
      const RibbonPoint streak[] = {
          {place.position, width, color},
          {place.position - clamp_length(arrow.velocity * streak_seconds, 2), width / 2, color.faded(0)}};
      canvas.ribbon(streak);
    }
    canvas.mesh(place, Mesh::of(arrow.team == Team::ours ? "our_arrow" : "their_arrow", {.casts_shadow = false}));
  });
}

void show_arrows_landing(const World& world, View& view, Sounds& sounds, const Time& time) {
  const u64 steps = time.step - std::exchange(view.resource<ArrowsHeard>().step, time.step);
  if (steps == 0 || steps > 10) return;
  const Vec3 watched = view.resource<Watched>().point;
  world.each([&](const Arrow& arrow, const Transform& place) {
    if (arrow.stuck == 0 || arrow.stuck > static_cast<int>(steps)) return;
    if (arrow.archer != hero_of(world) && distance(place.position, watched) > all_blows_within) return;
    burst(world, "footfall", place.position);
    sounds.play("arrow_land", {.at = place.position, .range = far_sound_range});
  });
}

/// It is the blade's own path through the move, so it is the same at any frame rate.
void draw_trail(Canvas3D& canvas, const World& world, Entity figure, float alpha, Color color) {
  const ShownAct& act = world.get<Gait>(figure).act;
  if (!is_commander_cut(act.move) && !is_foe_cut(act.move)) return;
  const MoveSpec& spec = spec_of(act.move);
  const float now = act.phase - act.advance * (1 - alpha), span = trail_seconds / spec.seconds;
  const float head = std::min(now, spec.live_to), tail = std::max(now - span, spec.live_from);
  if (head <= tail) return;
  const Vec3 shift = drawn_transform(world, figure).position - world.get<Transform>(figure).position;
  FlatCorner last_inner, last_middle, last_outer;
  for (int part = 0; part <= trail_parts; ++part) {
    const float phase = lerp(tail, head, static_cast<float>(part) / trail_parts), fresh = 1 - (now - phase) / span;
    const Blade blade = blade_of(world, figure, act.move, phase);
    const Vec3 tip = blade.tip + shift, inward = clamp_length(blade.base - blade.tip, 0.85f);
    const FlatCorner inner{tip + inward * lerp(0.3f, 1, fresh), color.faded(0)};
    const FlatCorner middle{tip + inward * 0.12f, color.faded(0.55f * fresh)};
    const FlatCorner outer{tip - inward * 0.06f, lerp(color, Color(), 0.6f).faded(fresh), 1};
    if (part > 0) {
      canvas.triangle(last_inner, last_middle, middle);
      canvas.triangle(last_inner, middle, inner);
      canvas.triangle(last_middle, last_outer, outer);
      canvas.triangle(last_middle, outer, middle);
    }
    last_inner = inner;
    last_middle = middle;
    last_outer = outer;
  }
}

void draw_trails(Canvas3D& canvas, const World& world, const Time& time) {
  const Entity hero = hero_of(world);
  if (!world.alive(hero)) return;
  draw_trail(canvas, world, hero, time.alpha, world.get<Arms>(hero).tired ? Color("#a8a8a880") : Color("#d8ecff"));
  for (const Duellist& duellist : world.get<Ring>(hero).duellists) {
    if (!world.alive(duellist.figure)) continue;
    const bool heavy = world.get<Act>(duellist.figure).move == Move::foe_heavy;
    draw_trail(canvas, world, duellist.figure, time.alpha, heavy ? warning_red : warning_amber.faded(0.7f));
  }
}

}  // namespace

void add_flights(Game& game) {
  assets_of(game).provide("our_arrow", arrow_model(scenery::plaster));
  assets_of(game).provide("their_arrow", arrow_model("#c8342a"));
  game.system("feedback.landings", Stage::update, show_arrows_landing);
  game.system("feedback.arrows", Stage::render, draw_arrows);
  game.system("feedback.trails", Stage::render, draw_trails);
}

}  // namespace commander::feedback
