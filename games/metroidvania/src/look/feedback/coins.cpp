#include "look/feedback/feedback.hpp"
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

struct PurseSeen {
  int currency = 0;
};

}  // namespace

Vec2 drawn_hero_middle(const World& world) {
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

void scatter_coins(View& view, const World& world, Sounds& sounds, Reader<Happened> events, Reader<News> all_news) {
  const int purse = world.resource<Run>().core.currency;
  int paid = purse - std::exchange(view.resource<PurseSeen>().currency, purse);
  // A reward that comes with the last bounty has a shout of its own.
  for (const News& news : all_news) {
    const Reward* reward = find_id(content_of(world).catalogue.rewards, news.id);
    if (news.kind == News::Kind::reward && reward != nullptr) paid -= reward->currency;
  }
  for (const Happened& event : events) {
    if (event.deed != Deed::defeated || paid <= 0) continue;
    for (int coin = 0; coin < std::min(2 + paid / 3, 12); ++coin) {
      const Vec2 way = from_angle(-pi * (0.15f + 0.7f * white_noise(coin, purse)));
      view.spawn(Coin{event.at, way * (130 + 110 * white_noise(purse, coin)), coin * -0.035f});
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
    draw_cel(canvas, *assets, {"pickups", "coin", coin.age},
             lerp(tossed, drawn_hero_middle(world), share * share * share));
  });
}

}  // namespace metroidvania
