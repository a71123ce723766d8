// The samples hold these structs, so they stay as they are.

#include "support/samples.hpp"

#include <algorithm>
#include <array>

#include "kept.hpp"

namespace reprise::test {
namespace {

enum class Metal : u8 { tin, gold };

struct Trophy {
  String<15> title;
  Metal metal = Metal::tin;
};

struct Career {
  bool finished = false;
  i32 debt = 0;
  u64 seed = 0;
  float best_seconds = 0;
  std::string motto;
  std::vector<Trophy> trophies;
};

struct Camp {
  Vec2 place{0};
  std::array<u8, 3> keys{};
};

struct Pack {
  List<int, 4> items;
};

Game career_game(const Shelf& shelf) {
  Game game;
  use_storage(game, shelf);
  game.use(Save<Career>{.version = 2}, Save<Camp>{.kept = Kept::in_slots}, Save<Pack>{.kept = Kept::in_slots});
  return game;
}

TEST(SaveSample, ASaveOfVersionOneStillOpens) {
  const Shelf shelf = empty_shelf();
  shelf->texts["Career.json"] = stored_sample("save/version_1.save");
  Game game = career_game(shelf);
  using testing::FieldsAre;
  EXPECT_THAT(game.start().world().resource<Career>(),
              FieldsAre(true, -40, ~u64{0}, 61.3f, "Déjà \"vu\"\n",
                        testing::ElementsAre(FieldsAre("First", Metal::gold), FieldsAre("Last", Metal::tin))));
  // A checksum that no longer matched would be told of here.
  EXPECT_THAT(notices_of(game).all(), testing::IsEmpty());
}

TEST(SaveSample, ASlotOfVersionOneIsStillListedAndLoaded) {
  const Shelf shelf = empty_shelf();
  shelf->texts["slot.day%202.json"] = stored_sample("save/version_1.slot");
  Game game = career_game(shelf);
  EXPECT_THAT(Saves(game.start()).slots(),
              testing::ElementsAre(testing::FieldsAre("day 2", "By the café", 1'798'275'600'000U, true)));
  load_slot(game, "day 2");
  EXPECT_EQ(game.world().resource<Camp>().place, Vec2(1.5f, -0.1f));
  EXPECT_THAT(game.world().resource<Camp>().keys, testing::ElementsAre(1, 0, 255));
  EXPECT_TRUE(std::ranges::equal(game.world().resource<Pack>().items, std::array{7, -2}));
  EXPECT_THAT(notices_of(game).all(), testing::IsEmpty());
}

}  // namespace
}  // namespace reprise::test
