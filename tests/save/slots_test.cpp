#include "kept.hpp"

namespace reprise::test {
namespace {

struct Heard {
  std::string text;
};

Game listening_game(std::shared_ptr<Storage> storage) {
  Game game = kept_game(std::move(storage));
  game.system("hear", Stage::fixed, [](Heard& heard, Reader<SlotLoaded> loaded, Reader<SlotNotLoaded> missed) {
    for (const SlotLoaded& each : loaded) heard.text += "+" + each.slot;
    for (const SlotNotLoaded& each : missed) heard.text += "-" + each.slot;
  });
  return game;
}

TEST(Slots, HoldTheRunsSavedFieldsAndNotTheProfile) {
  const Shelf shelf = empty_shelf();
  Game first = kept_game(shelf);
  first.world().set_resource(Purse{{5, 7}});
  first.world().resource<Progress>().combo = 9;
  profile_of(first).wins = 8;
  save_floor(first, "manual-1", 3);
  EXPECT_EQ(shelf->texts.at("slot.manual-1.json").find("combo"), std::string::npos);

  Game game = listening_game(shelf);
  game.world().resource<Progress>().combo = 2;
  profile_of(game).wins = 1;
  load_slot(game, "manual-1");
  load_slot(game, "manual-2");
  EXPECT_EQ(to_json(game.world().resource<Progress>()), R"({"floor":3,"combo":2})");
  EXPECT_EQ(game.world().resource<Purse>().coins, (std::vector{5, 7}));
  EXPECT_EQ(profile_of(game).wins, 1U);
  EXPECT_EQ(game.world().resource<Heard>().text, "+manual-1-manual-2");
}

TEST(Slots, AreListedNewestFirstAndErased) {
  const Shelf shelf = empty_shelf();
  shelf->texts = {{"slot.torn.json", "{"}, {"slot.json", ""}, {"slot.%.json", ""}, {"notes.txt", ""}};
  Game game = kept_game(shelf);
  const auto menu = [&] {
    return listed(Saves(game).slots(),
                  [](const SlotInfo& slot) { return slot.name + (slot.loadable ? ": " : "!") + slot.summary; });
  };
  save_floor(game, "a", 1);
  save_floor(game, "b", 2);
  EXPECT_EQ(menu(), "b: Floor 2, a: Floor 1, torn!");
  save_floor(game, "a", 3);
  Saves(game).autosave("auto", "Waiting");
  game.step();
  EXPECT_EQ(menu(), "auto: Waiting, a: Floor 3, b: Floor 2, torn!");
  Saves(game).erase("a");
  Saves(game).erase("auto");
  game.run(10);
  EXPECT_EQ(menu(), "b: Floor 2, torn!");
  EXPECT_EQ(shelf->texts.size(), 5U);
}

TEST(Slots, WorkFromAMenuSystemWhileTheWorldIsFrozen) {
  Game game = kept_game(empty_shelf());
  game.system("menu", Stage::update, [](Saves saves, const Time& time) {
    if (time.tick == 1) saves.save("a");
    if (time.tick == 5) saves.load(saves.slots().at(0).name);
  });
  floor_of(game) = 4;
  game.world().set_time_scale(0);
  game.step(3);
  floor_of(game) = 5;
  game.step(4);
  EXPECT_EQ(floor_of(game), 4);
}

TEST(Slots, SaveAndQuitNeedsNoFurtherTick) {
  const Shelf shelf = empty_shelf();
  {
    Game game = kept_game(shelf);
    floor_of(game) = 7;
    Saves(game).save("a");
  }
  Game game = kept_game(shelf);
  load_slot(game, "a");
  EXPECT_EQ(floor_of(game), 7);
}

/// Its jobs wait until they are asked for, and it can be full.
struct SlowStorage : MemoryStorage {
  void write(const std::string& name, std::string_view text) override {
    if (full) throw BadInput("No space left on device.");
    MemoryStorage::write(name, text);
  }
  void queue(const std::function<void()>& job) override { jobs.push_back(job); }
  void wait() override {
    for (const auto& job : std::exchange(jobs, {})) job();
  }

  std::vector<std::function<void()>> jobs;
  bool full = false;
};

int stored_floor(const MemoryStorage& storage, std::string_view slot) {
  Game game = kept_game(std::make_shared<MemoryStorage>(storage));
  load_slot(game, slot);
  return floor_of(game);
}

TEST(Slots, TheLastCallWinsHoweverWritesAreDelayedOrFail) {
  for (u64 seed = 1; seed <= 60; ++seed) {
    Random random(seed);
    const auto storage = std::make_shared<SlowStorage>();
    Game game = kept_game(storage);
    int last = 0, landed = 0;
    for (int turn = 1; turn <= 12; ++turn) {
      floor_of(game) = last = turn;
      random.chance(0.5f) ? Saves(game).save("auto") : Saves(game).autosave("auto");
      game.step(random.chance(0.7f) ? 1 : 400);
      storage->full = random.chance(0.3f);
      if (random.chance(0.5f)) storage->wait();
      const int stored = stored_floor(*storage, "auto");
      ASSERT_GE(stored, std::exchange(landed, stored)) << seed;
    }
    floor_of(game) = 0;
    load_slot(game, "auto");
    EXPECT_EQ(floor_of(game), last) << seed;
    storage->full = false;
    save_place_of(game).close();
    EXPECT_EQ(stored_floor(*storage, "auto"), last) << seed;
  }
}

TEST(Slots, AFullDiskIsToldOnceAndTheWriteIsTriedAgain) {
  const auto storage = std::make_shared<SlowStorage>();
  Game game = kept_game(storage);
  save_floor(game, "a", 2);
  for (const bool full : {true, true, true, false}) {
    storage->full = full;
    ASSERT_EQ(storage->jobs.size(), 1U);
    storage->wait();
    game.run(5.1);
  }
  EXPECT_EQ(notices_of(game).all().size(), 1U);
  EXPECT_THAT(all_notices(game), mentions("couldn't save", "No space"));
  EXPECT_EQ(stored_floor(*storage, "a"), 2);
}

TEST(Slots, AnyNameStaysInTheFolder) {
  const Shelf shelf = empty_shelf();
  Game game = listening_game(shelf);
  for (const std::string name : {"../../Profile", "/etc/x", "Zoë's run {0}", "a%2E", "a.", "..\\x"}) {
    save_floor(game, name, 1);
    EXPECT_EQ(Saves(game).slots().at(0).name, name);
  }
  save_floor(game, "", 1);
  save_floor(game, std::string(65, 'x'), 1);
  EXPECT_THAT(all_notices(game), mentions("1 to 64 bytes"));
  EXPECT_EQ(shelf->texts.size(), 6U);
  for (const std::string& name : shelf->names())
    EXPECT_THAT(name, testing::MatchesRegex("slot\\.[A-Za-z0-9%]+\\.json"));
}

TEST(Slots, ADiskThatFallsBehindGetsOnlyTheNewestSave) {
  const auto storage = std::make_shared<SlowStorage>();
  Game game = kept_game(storage);
  for (int floor = 1; floor <= 50; ++floor) save_floor(game, "a", floor);
  storage->wait();
  EXPECT_THAT(storage->names(), testing::ElementsAre("slot.a.json")) << "A second write would leave a good copy";
  EXPECT_EQ(stored_floor(*storage, "a"), 50);
}

TEST(Slots, ASummaryIsCutBetweenLetters) {
  Game game = kept_game(empty_shelf());
  Saves(game).save("a", std::string(1023, 'x') + "é");
  game.step();
  EXPECT_EQ(Saves(game).slots().at(0).summary, std::string(1023, 'x'));
}

}  // namespace
}  // namespace reprise::test
