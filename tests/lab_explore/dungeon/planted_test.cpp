// The dungeon with a fault planted in it. The playtester is told nothing that it doesn't know of the real game.

#include "lab/games.hpp"
#include "lab_explore/calls.hpp"
#include "rules/enemies/enemies.hpp"
#include "rules/room/room.hpp"
#include "scenarios/lab.hpp"

namespace dungeon {
namespace {

Lab planted(void (*plant)(Game&)) {
  Lab lab = make_lab();
  lab.program.define = [plant, define = lab.program.define](Game& game) {
    define(game);
    plant(game);
  };
  return lab;
}

/// Doors open only after a fight, and a treasure room has none.
void seal_treasure_rooms(Game& game) {
  game.scene([](World& world) { world.enable_system("clear_room", false); });
  const auto clear_after_fight = [](World& world, Floor& floor) {
    if (floor.here().kind == RoomKind::treasure) {
      floor.here().cleared = false;
    } else {
      clear_room(world, floor);
    }
  };
  game.system("clear_after_fight", Stage::fixed, clear_after_fight).after("use_doors").before("end_run");
}

void throw_through_walls(Game& game) {
  game.scene([](World& world) { world.enable_system("knock_back", false); });
  const auto knock_back_freely = [](World& world, const EnemyTuning& tuning) {
    world.each([&](Entity entity, Knockback& knockback, Transform& transform) {
      transform.move(knockback.heading * (knockback.strength * tuning.knockback_speed));
      knockback.strength *= tuning.knockback_decay;
      if (knockback.strength <= tuning.weakest_knockback) world.remove<Knockback>(entity);
    });
  };
  game.system("knock_back_freely", Stage::fixed, knock_back_freely).after("fly_shots").before("direct_boss");
}

class DungeonPlaytest : public test::LabCalls {
 protected:
  /// Plays a replay, which must match its hashes.
  static Game replayed(const Lab& lab, const std::string& path) {
    const Replay replay = lab::load_replay(lab, path);
    Game game = lab::start_game(lab, lab::start_of(lab, replay));
    Playback playback(replay, game);
    playback.run_to_end();
    EXPECT_FALSE(playback.divergence());
    return game;
  }

  [[nodiscard]] nlohmann::ordered_json first_fault(const Lab& lab, u64 steps) const {
    const test::Answer answer = explore(lab, steps);
    EXPECT_EQ(answer.exit_code, 1) << answer.errors;
    auto fault = answer.json().at("faults").at(0);
    fmt::print("{}\n", fault.dump());
    return fault;
  }

  void expect_red_until_fixed(const Lab& lab, const std::string& replay, const std::string& code) const {
    EXPECT_EQ(promote(lab, replay, "planted").at("issue_codes"), nlohmann::ordered_json::array({code}));
    EXPECT_EQ(call(make_lab(), {"run", "planted"}).exit_code, 0);
  }
};

TEST_F(DungeonPlaytest, FindsTheSealedTreasureRoom) {
  const Lab lab = planted(seal_treasure_rooms);
  const auto fault = first_fault(lab, 400'000);
  EXPECT_EQ(fault.at("kind"), "dead_end");
  EXPECT_LT(fault.at("steps"), 30 * 60);
  const Game game = replayed(lab, fault.at("replay"));
  EXPECT_EQ(game.world().resource<Floor>().here().kind, RoomKind::treasure);
  EXPECT_FALSE(game.world().resource<Floor>().here().cleared);
  expect_red_until_fixed(lab, fault.at("replay"), "dead_end");
}

TEST_F(DungeonPlaytest, FindsKnockbackThroughWalls) {
  const Lab lab = planted(throw_through_walls);
  const auto fault = first_fault(lab, 200'000);
  EXPECT_EQ(fault.at("what"), "broken invariant: every body stays inside the room");
  EXPECT_LT(fault.at("steps"), 10 * 60);
  const Game game = replayed(lab, fault.at("replay"));
  int outside = 0;
  game.world().each<With<Enemy>>([&](const Transform& at) { outside += room_inside.contains(at.xy()) ? 0 : 1; });
  EXPECT_GE(outside, 1);
  expect_red_until_fixed(lab, fault.at("replay"), "invariant_broken");
}

TEST_F(DungeonPlaytest, WinsTheRealGameAndFindsNoFault) {
  const test::Answer answer = explore(make_lab(), 2'000'000);
  EXPECT_EQ(answer.exit_code, 0) << answer.output;
  ASSERT_EQ(answer.json().at("goals").dump(), R"({"win":true})");
  const Lab lab = make_lab();
  EXPECT_EQ(lab.program.outcome(replayed(lab, answer.json().at("goal_replays").at("win")).world()), Outcome::won);
}

TEST_F(DungeonPlaytest, IsTheSameOnAnyNumberOfThreads) {
  const auto result_on = [&](const std::string& threads) {
    const std::string output =
        call(make_lab(), {"explore", "--steps", "100000", "--memory", "1", "--threads", threads, "--out", path("out")})
            .output;
    return output + folder_.read("out/coverage.png");
  };
  const std::string alone = result_on("1");
  EXPECT_THAT(alone, test::mentions("100000 steps"));
  EXPECT_EQ(result_on("5"), alone);
}

}  // namespace
}  // namespace dungeon
