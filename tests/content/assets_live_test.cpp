#include <reprise/content.hpp>

#include "support/refusal.hpp"

namespace reprise::test::live {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Its file names a second file, which is its look.
struct Room {
  std::string plan;
  std::string paint;
};
struct Seen {
  std::string plan;
  int reloads = 0;
};

/// A registry whose worker runs only when it is told to.
struct Live : testing::Test {
  Live() {
    assets.set_reader([this](const std::string& path) {
      if (!files.contains(path)) fail("No such file.");
      return Bytes(files[path].begin(), files[path].end());
    });
    assets.add_loader("room", [this](Loading& file) {
      ++loads;
      Room room{file.read_text(file.path())};
      if (room.plan == "broken") file.problem("The walls don't meet.");
      try {
        const Bytes paint = file.read_look("paint");
        room.paint.assign(paint.begin(), paint.end());
      } catch (const Error&) {
        file.warn("There is no paint.");
      }
      return room;
    });
    assets.set_worker([this](std::function<void()> job) { jobs.push_back(std::move(job)); });
    assets.on_warning([this](const std::string& warning) { warnings.push_back(warning); });
  }

  void add_for_rules() {
    assets.add("room", {.type = "room", .path = "plan", .for_rules = true});
    game.system("see", Stage::fixed, [](const RuleAssets& rules, Reader<AssetReloaded> reloads, Seen& seen) {
      seen.plan = rules.get<Room>("room").plan;
      for (const AssetReloaded reload : reloads) seen.reloads += reload.asset == "room" ? 1 : 0;
    });
    game.start();
  }
  void work() {
    for (const auto& job : std::exchange(jobs, {})) job();
  }
  void save(const std::string& path, const std::string& contents) {
    files[path] = contents;
    assets.reload(path);
    work();
    assets.take_in();
  }
  /// A frame of one tick, as a window's host runs it.
  Record frame() {
    Record made;
    assets.record_reloads(game, made);
    game.frame(1 / 60., {.before_tick = [&](Record& record) {
                 record = made;
                 return true;
               }});
    return made;
  }
  [[nodiscard]] const Room& shown() const { return assets.get<Room>("room"); }

  std::map<std::string, std::string> files{{"plan", "square"}, {"paint", "red"}};
  std::vector<std::function<void()>> jobs;
  std::vector<std::string> warnings;
  int loads = 0;
  Game game;
  Assets& assets = assets_of(game);
};

TEST_F(Live, ARequestLoadsOnceOnTheWorkerAndArrivesWhenTakenIn) {
  assets.add("room", {.type = "room", .path = "plan"});
  const u64 revision = assets.revision();
  EXPECT_TRUE(assets.request("room"));
  EXPECT_TRUE(assets.request("room"));
  EXPECT_EQ(loads, 0);
  work();
  EXPECT_TRUE(assets.request("room"));
  EXPECT_EQ(assets.revision(), revision);
  assets.take_in();
  EXPECT_FALSE(assets.request("room"));
  EXPECT_EQ(shown().plan, "square");
  EXPECT_GT(assets.revision(), revision);
  EXPECT_EQ(loads, 1);
}

TEST_F(Live, LoadStillBlocksAndTheWorkerDoesNotLoadAgain) {
  assets.add("room", {.type = "room", .path = "plan"});
  assets.request("room");
  assets.load("room");
  EXPECT_EQ(shown().plan, "square");
  work();
  assets.take_in();
  EXPECT_EQ(loads, 1);
}

TEST_F(Live, WithNoWorkerARequestLoadsAtOnce) {
  assets.add("room", {.type = "room", .path = "plan"});
  assets.request("room");
  assets.set_worker({});
  EXPECT_FALSE(assets.request("room"));
  EXPECT_EQ(shown().plan, "square");
}

TEST_F(Live, WhatIsUnloadedOnItsWayNeverArrives) {
  assets.add("room", {.type = "room", .path = "plan"});
  assets.request("room");
  assets.unload("room");
  work();
  assets.take_in();
  EXPECT_FALSE(assets.is_loaded("room"));
}

TEST_F(Live, AGroupReportsProgressAndAFailureWarnsOnceAndRecovers) {
  assets.add_all({"plan", "rooms/old.cellar.txt"}, {.type = "room", .group = "keep"});
  EXPECT_THAT(assets.names("keep"), ElementsAre("old.cellar", "plan"));
  EXPECT_THAT(assets.request_group("keep"), testing::FieldsAre(0, 0, 2));
  work();
  assets.take_in();
  EXPECT_THAT(assets.request_group("keep"), testing::FieldsAre(1, 1, 2));
  EXPECT_FALSE(assets.request("old.cellar"));
  EXPECT_THAT(jobs, IsEmpty());
  EXPECT_THAT(warnings, ElementsAre(mentions("rooms/old.cellar.txt", "No such file")));
  EXPECT_THAT(assets.files(), ElementsAre("paint", "plan", "rooms/old.cellar.txt"));
  save("rooms/old.cellar.txt", "damp");
  EXPECT_THAT(assets.progress("keep"), testing::FieldsAre(2, 0, 2));
  EXPECT_THAT([&] { assets.request_group("kepe"); }, refuses_with("No asset is in the group 'kepe'"));
}

TEST_F(Live, WarningsWaitForAHandler) {
  Assets own;
  for (const char* warning : {"one", "two", "one"}) own.warn(warning);
  own.on_warning([this](const std::string& warning) { warnings.push_back(warning); });
  EXPECT_THAT(warnings, ElementsAre("one", "two"));
}

TEST_F(Live, EachBrokenSaveKeepsTheOldAssetAndSaysWhy) {
  assets.add("room", {.type = "room", .path = "plan"});
  assets.load("room");
  save("plan", "square");
  EXPECT_EQ(loads, 1) << "The same bytes aren't loaded again.";
  for (const char* plan : {"round", "long"}) {
    const auto before = assets.find<Room>("room");
    save("plan", "broken");
    EXPECT_EQ(assets.find<Room>("room"), before);
    EXPECT_EQ(assets.progress().failed, 0);
    save("plan", plan);
    EXPECT_EQ(shown().plan, plan);
  }
  const auto why = mentions("'room' (plan)", "stays as it was", "The walls don't meet.");
  EXPECT_THAT(warnings, ElementsAre(why, why));
}

TEST_F(Live, ABrokenLookKeepsTheOldOne) {
  assets.add("room", {.type = "room", .path = "plan"});
  assets.load("room");
  files.erase("paint");
  assets.reload("paint");
  work();
  assets.take_in();
  EXPECT_EQ(shown().paint, "red");
  EXPECT_THAT(warnings, ElementsAre(mentions("stays as it was", "There is no paint.")));
  save("paint", "blue");
  EXPECT_EQ(shown().paint, "blue");
}

TEST_F(Live, ASaveDuringALoadIsNotMissed) {
  assets.add("room", {.type = "room", .path = "plan"});
  assets.request("room");
  work();
  save("plan", "round");
  work();
  assets.take_in();
  EXPECT_EQ(shown().plan, "round");
}

TEST_F(Live, ALookShowsAtOnceAndLeavesTheRulesAlone) {
  files.erase("paint");
  add_for_rules();
  Game untouched = game.fork();
  save("paint", "blue");
  EXPECT_EQ(shown().paint, "blue");
  EXPECT_THAT(frame().commands, IsEmpty());
  untouched.tick({});
  EXPECT_EQ(game.hash(), untouched.hash());
  EXPECT_EQ(shown().paint, "blue");
}

TEST_F(Live, RulesAndPictureChangeAtATickAndGoBackWithARestore) {
  add_for_rules();
  const Snapshot start = game.snapshot();
  Game early = game.fork();
  save("plan", "round");
  EXPECT_EQ(shown().plan, "square");
  const Record reload = frame();
  EXPECT_THAT(game.world().resource<Seen>(), testing::FieldsAre("round", 1));
  EXPECT_EQ(shown().plan, "round");
  EXPECT_EQ(RuleAssets(game.fork()).get<Room>("room").plan, "round");
  EXPECT_EQ(RuleAssets(early).get<Room>("room").plan, "square");
  EXPECT_THAT(game.differences(early), testing::Contains(testing::Field(&Difference::right, "not reloaded")));

  files.clear();
  early.tick(reload);
  EXPECT_EQ(early.hash(), game.hash());
  EXPECT_THAT(frame().commands, IsEmpty());

  game.restore(start);
  game.step();
  EXPECT_THAT(game.world().resource<Seen>(), testing::FieldsAre("square", 0));
  EXPECT_EQ(shown().plan, "square");
  EXPECT_EQ(frame(), reload) << "A new future gets the files as they are.";
}

TEST_F(Live, ADamagedReloadIsAnErrorThatChangesNothing) {
  add_for_rules();
  save("plan", "round");
  Record record;
  assets.record_reloads(game, record);
  record.commands.at(0).bytes.resize(12);
  EXPECT_THAT([&] { game.tick(record); }, refuses_with("content.reloads"));
  EXPECT_EQ(RuleAssets(game).get<Room>("room").plan, "square");
}

}  // namespace
}  // namespace reprise::test::live
