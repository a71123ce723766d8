#include <reprise/replay.hpp>
#include <reprise/save/detail/mover.hpp>

#include "kept.hpp"

namespace reprise::test {
namespace {

struct Arrivals {
  int count = 0;
};

Game online_game(const Shelf& device, GameOptions options = {}) {
  Game game = kept_game(device, {}, std::move(options));
  game.use(ServerSaves{});
  game.system("arrive", Stage::fixed,
              [](Reader<ServerSavesLoaded> loaded, Arrivals& arrivals) { arrivals.count += loaded.size(); });
  return game;
}

void reach_server(Game& game, const Shelf& server) { game.start().service<detail::SaveMover>().move_to(server); }

Shelf shelf_with(u32 wins) {
  Shelf shelf = empty_shelf();
  launch_and_win(shelf, wins);
  return shelf;
}

TEST(OnAServer, ItsSavesReplaceTheDevicesOnceAndTakeTheLaterWrites) {
  const Shelf device = shelf_with(1), server = shelf_with(50);
  {
    Game game = online_game(device);
    EXPECT_EQ(profile_of(game).wins++, 1U);
    save_floor(game, "home", 1);
    reach_server(game, server);
    game.step();
    EXPECT_EQ(profile_of(game).wins++, 50U);
    reach_server(game, server);
    save_floor(game, "away", 7);
    EXPECT_EQ(game.world().resource<Arrivals>().count, 1);
    EXPECT_EQ(listed(Saves(game).slots(), &SlotInfo::name), "away");
  }
  EXPECT_EQ(stored_wins(device), 2U);
  EXPECT_EQ(stored_wins(server), 51U);
  EXPECT_TRUE(server->texts.contains("slot.away.json"));
  EXPECT_FALSE(device->texts.contains("slot.away.json"));
}

TEST(OnAServer, ThatHasNoSaveYetTheDevicesIsTheFirst) {
  const Shelf server = empty_shelf();
  Game game = online_game(shelf_with(3));
  reach_server(game, server);
  game.run(2);
  EXPECT_EQ(stored_wins(server), 3U);
}

TEST(OnAServer, NothingIsWrittenOverANewerSaveOneThatASettingHidesOrOneNotYetTaken) {
  const Shelf newer = empty_shelf(), server = shelf_with(50);
  launch_and_win(newer, 9, {.version = 2});
  const auto before = std::pair(newer->texts, server->texts);
  {
    Game older = online_game(shelf_with(3)), quitting = online_game(shelf_with(3));
    Game given = online_game(empty_shelf(), {.settings = {{"save.Profile", R"({"wins":7})"}}});
    reach_server(older, newer);
    for (Game* game : {&given, &quitting}) reach_server(*game, server);
    for (Game* game : {&older, &given}) game->run(2);
    Saves(quitting).touch<Profile>();
    EXPECT_THAT(all_notices(older), mentions("On the server, Profile.json", "newer version"));
    EXPECT_EQ(profile_of(given).wins, 7U);
  }
  EXPECT_EQ(std::pair(newer->texts, server->texts), before);
}

TEST(OnAServer, ARunThatBeganOnTheDeviceAutosavesThereUntilTheServersIsLoaded) {
  const Shelf device = empty_shelf(), server = empty_shelf();
  for (const auto& [shelf, floor] : {std::pair(device, 1), {server, 9}}) {
    Game earlier = kept_game(shelf);
    save_floor(earlier, "auto", floor);
  }
  Game game = online_game(device);
  const auto autosave = [&](int floor) {
    floor_of(game) = floor;
    Saves(game).autosave("auto", fmt::format("Floor {}", floor));
    game.run(5);
  };
  load_slot(game, "auto");
  reach_server(game, server);
  game.step(2);
  autosave(2);
  EXPECT_THAT(device->texts.at("slot.auto.json"), mentions("Floor 2"));
  load_slot(game, "auto");
  EXPECT_EQ(floor_of(game), 9);
  autosave(10);
  EXPECT_THAT(server->texts.at("slot.auto.json"), mentions("Floor 10"));
}

TEST(OnAServer, AReplayPlaysWithoutIt) {
  Game game = online_game(shelf_with(1));
  Recorder recorder({.name = "online"}, game.start());
  for (Record record; game.ticks() < 5; game.tick(record)) {
    if (game.ticks() == 2) reach_server(game, shelf_with(50));
    game.gather(record);
    recorder.add_tick(record);
  }
  const Replay replay(recorder.bytes());
  Game again = online_game(empty_shelf(), replay.starting());
  Playback(replay, again).run_to_end();
  EXPECT_EQ(profile_of(again).wins, 50U);
  EXPECT_EQ(again.hash(), game.hash());
}

TEST(OnAServer, AGameWithNothingToKeepIsRefused) {
  Game game;
  game.use(SaveService<Preferences>{}, ServerSaves{});
  EXPECT_THAT([&] { game.start(); }, refuses_with("game.use(Save<T>{})"));
}

}  // namespace
}  // namespace reprise::test
