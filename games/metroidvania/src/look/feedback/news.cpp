#include "look/feedback/feedback.hpp"
#include "look/scenery/theme.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/fixtures.hpp"

namespace metroidvania {
namespace {

constexpr float coin_seconds = 0.7f;

/// Flies out of a wreck, and then to the hero. It has been paid already.
struct Coin {
  Vec2 from{};
  Vec2 velocity{};
  float age = 0;
};

struct Noticed {
  u64 step = 0;
  int currency = 0;
};

Vec2 hero_middle(const World& world) {
  const Entity hero = hero_of(world);
  return hero ? drawn_pose(world, hero).at - Vec2(0, standing_size.y / 2) : Vec2();
}

void shout_currency(const World& world, int amount, Vec2 at) {
  float_text(world, fmt::format("{:+}", amount), at - Vec2(0, 26),
             {.color = amount > 0 ? palette::gold : palette::crimson,
              .outline = palette::ink,
              .size = 0.55f,
              .rise = 1.2f,
              .seconds = 0.9f,
              .layer = layer::marks});
}

void celebrate(const World& world, Sounds& sounds, const Reward& reward) {
  const Vec2 at = hero_middle(world);
  const bool grows = reward.health_upgrades + reward.energy_upgrades + reward.capacity > 0;
  if (reward.currency > 0) shout_currency(world, reward.currency, at);
  if (!reward.milestones.empty()) {
    sounds.play("awakening", {.duck = true});
    burst(world, "shock", at, {.scale = 2, .color = palette::cyan});
    flash_screen(world, palette::cyan.faded(0.3f), 0.5f);
  } else {
    sounds.play(grows ? "upgrade" : reward.currency > 0 && reward.module.empty() ? "purse" : "find");
    burst(world, "wave", at, {.color = palette::gold});
  }
  burst(world, "motes", at, {.color = palette::gold});
}

std::string_view sound_of(News::Kind kind) {
  using enum News::Kind;
  switch (kind) {
    case message:
      return "incoming";
    case quest_started:
    case objective_done:
      return "noted";
    case quest_completed:
      return "delivered";
    case secret:
      return "secret";
    case shortcut:
      return "lever";
    case penalty:
      return "spill";
    case refusal:
      return "denied";
    case saved:
      return "stored";
    case checkpoint:
      return "beacon";
    case reward:
    case section:
      return {};
  }
  return {};
}

void answer_mechanism(const World& world, Sounds& sounds, const Mechanism& mechanism) {
  const Rect& area = mechanism.def.area;
  const Vec2 foot{area.center().x, area.max.y};
  switch (mechanism.def.kind) {
    case MechanismKind::flicker:
      sounds.play("fizzle", {.pitch = mechanism.on ? 1.3f : 0.8f, .at = area.center(), .range = 260});
      if (!mechanism.on) burst(world, "motes", area.center(), {.count = 6, .color = theme_of(world).glow});
      break;
    case MechanismKind::gate:
    case MechanismKind::shutter:
      sounds.play(mechanism.on ? "slam" : "winch", {.at = foot});
      burst(world, "dust", foot, {.count = 14});
      shake(world, mechanism.on ? 0.3f : 0.15f);
      break;
    case MechanismKind::lever:
      burst(world, "sparks", area.center(), {.color = palette::lime});
      break;
    case MechanismKind::breakable:
      sounds.play("crumble");
      for (float y = area.min.y + tile_size / 2; y < area.max.y; y += tile_size) burst(world, "rubble", {foot.x, y});
      shake(world, 0.4f);
      break;
    case MechanismKind::spring:
      sounds.play("spring", {.at = foot});
      break;
    default:
      break;
  }
}

}  // namespace

void answer_news(const World& world, Sounds& sounds, Reader<News> events) {
  for (const News& news : events) {
    if (const std::string_view sound = sound_of(news.kind); !sound.empty()) sounds.play(sound, {.bus = Bus::ui});
    if (news.kind == News::Kind::penalty && news.amount > 0) shout_currency(world, -news.amount, hero_middle(world));
    if (news.kind == News::Kind::reward) {
      if (const Reward* reward = find_id(content_of(world).catalogue.rewards, news.id))
        celebrate(world, sounds, *reward);
    }
    world.each([&](const Transform& transform, const Beacon& beacon) {
      if (news.kind == News::Kind::checkpoint && beacon.id == news.id)
        burst(world, "shock", transform.xy() - Vec2(0, 36), {.color = palette::lime});
    });
  }
}

void answer_mechanisms(View& view, const World& world, Sounds& sounds) {
  const u64 since = std::exchange(view.resource<Noticed>().step, world.time().step);
  world.each([&](const Mechanism& mechanism) {
    if (mechanism.changed_step > since) answer_mechanism(world, sounds, mechanism);
  });
}

void scatter_coins(View& view, const World& world, Sounds& sounds, Reader<Happened> events, Reader<News> all_news) {
  const int purse = world.resource<Run>().core.currency;
  int paid = purse - std::exchange(view.resource<Noticed>().currency, purse);
  // A reward that comes with the last bounty has a shout of its own.
  for (const News& news : all_news) {
    const Reward* reward = find_id(content_of(world).catalogue.rewards, news.id);
    if (news.kind == News::Kind::reward && reward != nullptr) paid -= reward->currency;
  }
  for (const Happened& event : events) {
    if (event.deed != Deed::defeated || paid <= 0) continue;
    for (int coin = 0; coin < std::min(2 + paid / 3, 12); ++coin) {
      const Vec2 way = from_angle(-pi * (0.15f + 0.7f * scatter(coin, purse)));
      view.spawn(Coin{event.at, way * (130 + 110 * scatter(purse, coin)), coin * -0.035f});
    }
    shout_currency(world, std::exchange(paid, 0), event.at);
  }
  view.each([&](Entity entity, Coin& coin) {
    coin.age += world.time().frame_dt;
    if (coin.age < coin_seconds) return;
    sounds.play("clink", {.pitch_variation = 0.12f});
    view.despawn(entity);
  });
}

void draw_coins(Canvas& canvas, const World& world, Service<Assets> assets) {
  canvas.set_order({.layer = layer::effects});
  world.view().each([&](const Coin& coin) {
    if (coin.age < 0) return;
    const float share = coin.age / coin_seconds;
    const Vec2 tossed = coin.from + (coin.velocity + Vec2(0, 200 * coin.age)) * coin.age;
    draw_cel(canvas, *assets, {"pickups", "coin", coin.age}, lerp(tossed, hero_middle(world), share * share * share));
  });
}

}  // namespace metroidvania
