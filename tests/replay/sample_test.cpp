// The sample was recorded on this game, so it stays as it is.

#include <reprise/input.hpp>
#include <reprise/replay.hpp>
#include <reprise/save.hpp>

#include "support/refusal.hpp"
#include "support/samples.hpp"

namespace reprise::test {
namespace {

struct Season {
  int rain = 1;
};
struct Barn {
  int harvests = 0;
};
struct Farm {
  Vec2 tractor{0};
  int sown = 0;
  int coins = 0;
  String<15> field;
};
struct Sprout {
  float height = 0;
};
struct Sell {
  int price = 0;
};

void farm_step(World& world, const Input& input, const RuleAssets& assets, Reader<Sell> sales) {
  Farm& farm = world.resource<Farm>();
  farm.tractor += input.axis("drive");
  farm.field = assets.get<std::string>("field");
  for (const Sell sale : sales) farm.coins += sale.price * world.resource<Barn>().harvests;
  if (!input.pressed("sow", 1)) return;
  ++farm.sown;
  world.spawn(Transform::at(farm.tractor.x, farm.tractor.y), Sprout{world.random("soil").next()});
}

void grow_sprouts(World& world, Query<Sprout> sprouts, const Season& season, const Time& time) {
  sprouts.each([&](Entity entity, Sprout& sprout) {
    sprout.height += static_cast<float>(season.rain) * time.dt;
    if (sprout.height > 3) world.despawn(entity);
  });
}

Game make_farm(GameOptions options) {
  Game game(std::move(options));
  game.use(Actions{{Action::axis2d("drive", {}), Action::button("sow", {})}, 2}, reprise::Save<Barn>{});
  game.settings<Season>();
  assets_of(game).set_reader([](const std::string&) { return Bytes{'o', 'a', 't', 's'}; });
  assets_of(game).add("field", {.type = "text", .path = "field.txt", .for_rules = true});
  game.system("farm", Stage::fixed, farm_step);
  game.system("grow", Stage::fixed, grow_sprouts).after("farm");
  return game;
}

TEST(ReplaySample, OfVersionOneStillPlaysToEachOfItsHashes) {
  const std::string file = stored_sample("replay/version_1.replay");
  const Replay replay(Bytes(file.begin(), file.end()));
  EXPECT_THAT(replay.info().game, testing::FieldsAre("farm", "1.0", 3));
  EXPECT_EQ(replay.info().seed, 77U);
  EXPECT_THAT(replay.info().settings,
              testing::ElementsAre(Setting{"rain", "2"}, Setting{"save.Barn", R"(v1 {"harvests":4})"}));
  EXPECT_EQ(replay.first_reloads().size(), 1U);

  Game game = make_farm(replay.starting());
  Playback playback(replay, game);
  EXPECT_THAT(replay.changes(replay.info().game, game), testing::IsEmpty());
  std::vector<u64> matched;
  for (Record record; playback.check(); game.tick(record)) {
    if (playback.recorded_hash() == game.hash()) matched.push_back(game.ticks());
    if (!playback.next(record)) break;
  }
  EXPECT_THAT(matched, testing::ElementsAre(0, 60, 120, 150));
  EXPECT_THAT(game.world().resource<Farm>(), testing::FieldsAre(Vec2(40, -110), 8, 100, "rye"));
}

}  // namespace
}  // namespace reprise::test
