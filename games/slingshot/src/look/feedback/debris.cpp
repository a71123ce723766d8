#include "look/feedback/debris.hpp"

#include <algorithm>

namespace slingshot {
namespace {

struct Scrap {
  enum class Kind : u8 { shard, feather, crab };

  Kind kind = Kind::shard;
  Vec2 at{};
  Vec2 velocity{};
  float angle = 0;
  float spin = 0;
  Vec2 size{};
  Color color;
  CrabKind crab = CrabKind::nipper;
  float seconds_left = 0;
};

struct FlightTrail {
  std::vector<Vec2> puffs;
};

void throw_scrap(View& view, Scrap scrap, float speed) {
  Random& random = view.random("debris");
  const Vec2 heading = from_angle(random.between(0, tau));
  scrap.velocity += heading * speed * random.between(0.3f, 1);
  scrap.spin = random.between(-9, 9);
  scrap.size *= random.between(0.7f, 1.2f);
  scrap.seconds_left *= random.between(0.7f, 1);
  view.spawn(scrap);
}

}  // namespace

void shatter(View& view, const Block& block, Vec2 at, float angle) {
  const int count = std::min(4 + static_cast<int>(4 * block.size.x * block.size.y), 16);
  for (int shard = 0; shard < count; ++shard) {
    const Vec2 offset = (Vec2(white_noise(seed_of(at), shard), white_noise(seed_of(at), -shard)) - 0.5f) * block.size;
    throw_scrap(view,
                {.at = at + rotated(offset, angle),
                 .velocity = {0.8f, 2.5f},
                 .angle = angle,
                 .size = block.stuff == Stuff::wood ? Vec2(0.42f, 0.15f) : Vec2(0.28f, 0.23f),
                 .color = color_of(block.stuff),
                 .seconds_left = 1.1f},
                4.5f);
  }
}

void shed_feathers(View& view, BirdKind kind, Vec2 at, int count) {
  for (int feather = 0; feather < count; ++feather) {
    const Color color = feather % 2 == 0 ? palette::white : shade(color_of(kind), 0.1f);
    throw_scrap(
        view, {.kind = Scrap::Kind::feather, .at = at, .size = {0.26f, 0.1f}, .color = color, .seconds_left = 1.8f}, 8);
  }
}

void toss_crab(View& view, CrabKind kind, Vec2 at) {
  throw_scrap(view, {.kind = Scrap::Kind::crab, .at = at, .velocity = {1.5f, 8}, .crab = kind, .seconds_left = 3},
              1.5f);
}

void clear_trail(View& view) { view.resource<FlightTrail>().puffs.clear(); }

void move_debris(View& view, const World& world) {
  const float dt = world.time().frame_dt;
  view.each([&](Entity entity, Scrap& scrap) {
    if (scrap.kind == Scrap::Kind::feather) {
      const float swing = sin(scrap.seconds_left * 6 + scrap.spin);
      scrap.velocity = damp(scrap.velocity, Vec2(1.4f * swing, -0.8f), 4, dt);
      scrap.angle = swing * 0.7f;
    } else {
      scrap.velocity.y -= 1.3f * gravity * dt;
      scrap.angle += scrap.spin * dt;
    }
    scrap.at += scrap.velocity * dt;
    scrap.seconds_left -= dt;
    if (scrap.seconds_left <= 0 || scrap.at.y < sea_level - 3) view.despawn(entity);
  });
  std::vector<Vec2>& puffs = view.resource<FlightTrail>().puffs;
  world.each([&](const Transform& transform, const Bird& bird) {
    const auto is_near = [&](Vec2 puff) { return distance(puff, transform.xy()) < 0.7f; };
    if (bird.state == BirdState::flying && std::ranges::none_of(puffs, is_near)) puffs.push_back(transform.xy());
  });
}

void draw_debris(Canvas& canvas, const World& world) {
  canvas.set_order({.layer = layer::pieces, .z = -2});
  for (const Vec2 puff : world.view().resource<FlightTrail>().puffs) {
    canvas.circle(puff, 0.08f + 0.1f * white_noise(seed_of(puff), 0), palette::white.faded(0.65f));
  }
  canvas.set_order({.layer = layer::pieces, .z = 1});
  world.view().each([&](const Scrap& scrap) {
    const auto placed = canvas.scope({.at = scrap.at, .angle = scrap.angle, .scale = clamp01(scrap.seconds_left * 4)});
    const Vec2 size = scrap.size;
    if (scrap.kind == Scrap::Kind::crab) {
      draw_crab(canvas, scrap.crab, {.mood = Mood::dazed, .wear = 1});
    } else if (scrap.kind == Scrap::Kind::feather) {
      canvas.ellipse({}, size, outlined(scrap.color, 0.03f));
      canvas.line({-1.4f * size.x, 0}, {0.4f * size.x, 0}, 0.03f, palette::ink);
    } else {
      canvas.polygon({-size, size * Vec2(0.5f, -0.8f), size, size * Vec2(-0.6f, 0.5f)}, outlined(scrap.color, 0.05f));
    }
  });
}

}  // namespace slingshot
