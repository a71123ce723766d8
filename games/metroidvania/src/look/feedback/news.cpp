#include "look/feedback/feedback.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/fixtures.hpp"

namespace metroidvania {
namespace {

void celebrate(const World& world, Sounds& sounds, const Reward& reward) {
  const Vec2 at = drawn_hero_middle(world);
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

}  // namespace

void answer_news(const World& world, Sounds& sounds, Reader<News> events) {
  for (const News& news : events) {
    if (const std::string_view sound = sound_of(news.kind); !sound.empty()) sounds.play(sound, {.bus = Bus::ui});
    if (news.kind == News::Kind::penalty && news.amount > 0)
      shout_currency(world, -news.amount, drawn_hero_middle(world));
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

}  // namespace metroidvania
