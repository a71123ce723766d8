#include "look/cast/cast.hpp"

#include "look/cast/figures.hpp"
#include "rules/damage/damage.hpp"
#include "rules/round/round.hpp"
#include "rules/sling/sling.hpp"

namespace slingshot {
namespace {

constexpr float preview_seconds = 1.25f;
constexpr int preview_dots = 20;
/// A crab is scared of a bird in flight that is nearer than this.
constexpr float scare_distance = 9;

float wear_of(const Health& health) { return 1 - health.points / health.most; }
float own_clock(const World& world, Entity entity) {
  return smooth_now(world.time()) + 10 * white_noise(seed_of(entity), 1);
}

void draw_crabs(Canvas& canvas, const World& world) {
  std::optional<Vec2> threat;
  world.each([&](const Transform& transform, const Bird& bird) {
    if (bird.state == BirdState::flying) threat = transform.xy();
  });
  world.each([&](Entity entity, const Crab& crab, const Health& health, const Body2D& body) {
    Placement pose = drawn_pose(world, entity);
    Acting acting{.clock = own_clock(world, entity),
                  .gaze = threat.value_or(world.resource<Sling>().rest) - pose.at,
                  .wear = wear_of(health)};
    if (length(body.velocity) > 1 || (threat && length(acting.gaze) < scare_distance)) acting.mood = Mood::scared;
    if (world.resource<Round>().phase == Phase::lost) acting.mood = Mood::happy;
    pose.angle = clamp(-0.1f * body.velocity.x, -0.5f, 0.5f);
    const auto placed = canvas.scope(pose);
    draw_crab(canvas, crab.kind, acting);
  });
}

void draw_birds(Canvas& canvas, const World& world) {
  const Sling& sling = world.resource<Sling>();
  const Phase phase = world.resource<Round>().phase;
  const bool cheers = phase == Phase::cheering || phase == Phase::won || phase == Phase::ending;
  world.each([&](Entity entity, const Bird& bird) {
    Placement pose = drawn_pose(world, entity);
    Acting acting{.mood = cheers ? Mood::happy : Mood::calm, .clock = own_clock(world, entity), .airborne = true};
    if (bird.state == BirdState::flying) {
      const Vec2 velocity = world.get<Body2D>(entity).velocity;
      const float stretch = 0.007f * length(velocity);
      acting.mood = Mood::fierce;
      pose.angle = angle_of(velocity);
      pose.stretch *= Vec2(1 + stretch, 1 - stretch);
    } else if (bird.state == BirdState::landed) {
      if (!cheers) acting.mood = Mood::dazed;
    } else if (entity == sling.bird) {
      if (sling.drawn()) acting.mood = Mood::fierce;
      if (sling.drawn()) pose.angle = angle_of(sling.aim);
      pose.stretch *= Vec2(1 - 0.12f * length(sling.aim), 1 + 0.08f * length(sling.aim));
    } else {
      // It crouches, hops, and lands with a squash.
      const float hop = repeat(acting.clock, cheers ? 0.7f : 3.7f) / 0.7f;
      const float arc = hop < 1 ? sin(tau * hop - pi / 2) : 0;
      const float crouch = hop < 1 ? std::max(-arc, 0.f) * (cheers ? 1 : sin(pi * hop) * 2.5f) * 0.18f : 0;
      pose.at.y += std::max(arc, 0.f) * (cheers ? 0.9f : 0.4f) - crouch * tuning_of(bird.kind).radius;
      pose.stretch *= Vec2(1 + crouch, 1 - crouch);
      acting.airborne = false;
    }
    if (const Fuse* fuse = world.find<Fuse>(entity)) {
      acting.mood = Mood::scared;
      acting.wear = 1 - static_cast<float>(fuse->steps) / steps_in(frigate_fuse_seconds);
    }
    const auto placed = canvas.scope(pose);
    draw_bird(canvas, bird.kind, acting);
  });
}

/// One arm of the fork, with its band. `side` is 1 for the far one.
void draw_arm(Canvas& canvas, Vec2 rest, Vec2 pouch, float side) {
  const Vec2 tip = rest + Vec2(0.68f * side, -0.05f);
  const std::array<Vec2, 4> limb{{rest - Vec2(0, sling_height - 0.1f), rest - Vec2(0, 1.55f),
                                  rest + Vec2(0.56f * side, -0.9f), tip + Vec2(0, 0.2f)}};
  const float band = 0.22f - 0.035f * distance(pouch, rest);
  const auto draw_band = [&] {
    canvas.line(tip, pouch, band, outlined(shade("#c2393f", side > 0 ? -0.3f : 0), 0.05f));
  };
  if (side < 0) draw_band();
  canvas.polyline(limb, 0.46f, {.fill = palette::ink});
  canvas.polyline(limb, 0.31f, {.fill = shade(palette::bark, side > 0 ? -0.1f : 0.16f)});
  if (side > 0) draw_band();
  canvas.line(tip - Vec2(0.14f, 0), tip + Vec2(0.14f, 0), 0.24f, outlined("#c2393f", 0.06f));
  if (side > 0) return;
  for (const float turn : {1.6f, 1.76f, 1.92f}) {
    canvas.line(rest - Vec2(0.17f, turn + 0.03f), rest + Vec2(0.17f, 0.03f - turn), 0.16f, outlined("#f0d9a8", 0.05f));
  }
}

}  // namespace

void draw_cast(Canvas& canvas, const World& world) {
  canvas.set_order({.layer = layer::pieces});
  world.each([&](Entity entity, const Block& block, const Health& health) {
    const auto placed = canvas.scope(drawn_pose(world, entity));
    draw_block(canvas, block, wear_of(health), seed_of(entity));
  });
  draw_crabs(canvas, world);

  const Sling& sling = world.resource<Sling>();
  Vec2 pouch = loose_pouch(sling, seconds_since(world, sling.released_step));
  const Vec2 behind = sling.drawn() ? -direction(sling.aim) : Vec2(-0.6f, -0.8f);
  const float radius = sling.ready() ? tuning_of(world.get<Bird>(sling.bird).kind).radius * 0.92f : 0.3f;
  if (sling.ready()) pouch = drawn_pose(world, sling.bird).at;
  draw_arm(canvas, sling.rest, pouch + behind * radius, 1);
  draw_birds(canvas, world);
  draw_arm(canvas, sling.rest, pouch + behind * radius, -1);
  canvas.arc(pouch, radius, angle_of(behind) - 0.6f, angle_of(behind) + 0.6f, 0.26f, outlined("#6b3a2a", 0.06f));
}

void draw_preview(Canvas& canvas, const World& world) {
  const Sling& sling = world.resource<Sling>();
  if (!sling.bird || !sling.drawn()) return;
  canvas.set_order({.layer = layer::pieces, .z = -1});
  Vec2 last = sling.pouch();
  for (int dot = 1; dot <= preview_dots; ++dot) {
    const float along = (static_cast<float>(dot) + repeat(2 * smooth_now(world.time()), 1)) / (preview_dots + 1);
    const Vec2 at = flight_at(sling, along * preview_seconds);
    if (at.y < sea_level || raycast(world, last, at - last, distance(at, last))) return;
    const auto fading = canvas.scope({.opacity = clamp01(5 * (1 - along))});
    canvas.circle(at, 0.19f - 0.08f * along, outlined(palette::white, 0.05f));
    last = at;
  }
}

}  // namespace slingshot
