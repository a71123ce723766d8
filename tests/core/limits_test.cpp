#include <bit>

#include "fixtures.hpp"

namespace reprise::test {
namespace {

TEST(CoreLimits, OnRatesAndScales) {
  for (const double rate : {1, 10'000}) {
    Game game({.steps_per_second = rate});
    game.run(1);
    EXPECT_EQ(game.ticks(), rate);
  }
  for (const double rate : {0.99, 10'000.1}) EXPECT_ERROR(Game({.steps_per_second = rate}), "from 1 to 10000");

  Game game;
  game.world().set_time_scale(64);
  game.step();
  EXPECT_EQ(game.world().time().step, 64U);
  EXPECT_ERROR(game.world().set_time_scale(64.01f), "from 0 to 64");
}

TEST(CoreLimits, OnRandomStreams) {
  Game game, twin;
  for (int stream = 0; stream < 256; ++stream) game.world().random(std::to_string(stream)).next();
  twin.decode(game.start().encode());
  EXPECT_EQ(twin.hash(), game.hash());
  EXPECT_ERROR(game.world().random("one more"), "256 named random streams at most. For more, keep a fork()");
}

TEST(CoreLimits, OnTheNestingOfJson) {
  const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  EXPECT_ERROR(from_json<Health>(nested(256)), "must be an object");
  EXPECT_ERROR(from_json<Health>(nested(257)), "nested over 256 deep. Flatten it.");
  EXPECT_EQ(from_json<std::string>(R"("\\\")" + std::string(300, '[') + '"').size(), 302U);
}

enum class Signed : i16 { lowest = -128, highest = 127, beyond };
enum class Unsigned : u16 { lowest, highest = 255, beyond };

TEST(CoreLimits, OnAnEnumsValues) {
  EXPECT_EQ(from_json<Signed>(R"("lowest")"), Signed::lowest);
  EXPECT_EQ(from_json<Signed>(R"("highest")"), Signed::highest);
  EXPECT_EQ(from_json<Unsigned>(R"("highest")"), Unsigned::highest);
  EXPECT_THAT(validate(Signed::beyond), testing::Optional(HasSubstr("must fit in a byte")));
  EXPECT_THAT(validate(Unsigned::beyond), testing::Optional(HasSubstr("must fit in a byte")));
}

struct FortyEight {
  u8 a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8;
  u8 d1, d2, d3, d4, d5, d6, d7, d8, e1, e2, e3, e4, e5, e6, e7, e8, f1, f2, f3, f4, f5, f6, f7, f8;
};

TEST(CoreLimits, AStructCanHaveFortyEightMembers) { EXPECT_EQ(from_json<FortyEight>(R"({"f8": 9})").f8, 9); }

TEST(CoreLimits, NoEffectRepeatsWithinTheOutboxsMemory) {
  Game game;
  u64 heard = 0;
  game.on([&](const Hit&) { ++heard; });
  game.system("post", Stage::fixed, [](World& world) { world.post(Hit{}); });
  // The last of these ticks is the one at which the outbox first forgets.
  game.step(Outbox::memory_ticks + 2);
  const Snapshot earlier = game.snapshot();
  game.step(Outbox::memory_ticks);
  game.restore(earlier);
  game.step(Outbox::memory_ticks);
  EXPECT_EQ(heard, game.ticks());
}

TEST(DISABLED_LimitsOfTheCore, OnTheSizeOfJson) {
  std::string json = "[7";
  while (json.size() < (64 << 20) - 2) json += ",7";
  json += " ]";
  EXPECT_EQ(from_json<std::vector<u8>>(json).size(), (32U << 20) - 1);
  EXPECT_ERROR(from_json<std::vector<u8>>(json + ' '), "over 64 MiB. Split it");
  EXPECT_ERROR(from_json<std::vector<u8>>(std::string(64 << 20, '[')), "nested over 256 deep");
}

template <int Number>
struct Badge {};
template <int Number>
void describe(Schema<Badge<Number>>& schema) {
  schema.name(fmt::format("Badge{}", Number));
}

template <int... Numbers>
void toggle_badge(World& world, Entity entity, int number, std::integer_sequence<int, Numbers...>) {
  ((number == Numbers && !world.remove<Badge<Numbers>>(entity) ? void(world.add(entity, Badge<Numbers>{})) : void()),
   ...);
}

TEST(DISABLED_LimitsOfTheCore, OnSetsOfComponents) {
  Game game;
  World& world = game.world();
  const Entity entity = world.spawn();
  // A Gray code, which goes through every set of sixteen.
  for (u32 set = 1; set < 65'536; ++set) {
    toggle_badge(world, entity, std::countr_zero(set), std::make_integer_sequence<int, 16>());
  }
  EXPECT_ERROR(world.add(entity, Frozen{}), "65536 different sets of components. Turn some tags into fields.");
  game.step();
  EXPECT_EQ(world.query<With<Badge<15>>>().first(), entity);
  EXPECT_EQ(game.fork().hash(), game.hash());
}

TEST(DISABLED_LimitsOfTheCore, AFullWorldOfTheDeepestTreesStepsAndTravels) {
  Game game, twin;
  World& world = game.world();
  std::vector<Entity> roots;
  Entity leaf, deepest;
  for (u32 count = 0; count < Entity::limit; ++count) {
    const bool is_root = count % (hierarchy_depth_limit + 1) == 0;
    if (is_root) deepest = std::exchange(leaf, {});
    leaf = world.spawn(Transform::at(1, 0), ChildOf{leaf});
    if (is_root) roots.push_back(leaf);
  }
  game.step();
  EXPECT_EQ(world.get<GlobalTransform>(deepest).position().x, hierarchy_depth_limit + 1);
  twin.decode(game.encode());
  EXPECT_EQ(twin.hash(), game.hash());
  for (const Entity root : roots) world.despawn(root);
  EXPECT_EQ(world.entity_count(), 0);
}

}  // namespace
}  // namespace reprise::test
