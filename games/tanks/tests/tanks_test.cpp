// What must hold over many seeds and between peers, and the programs as they are run. The gate has the rest.

#include "tanks.hpp"

#include <gmock/gmock.h>

#include <reprise/desktop/files.hpp>
#include <reprise/input.hpp>
#include <reprise/replay.hpp>
#include <reprise/simulate.hpp>
#include <reprise/ui.hpp>

#include "support/server.hpp"
#include "support/xvfb.hpp"

namespace tanks {
namespace {

using reprise::test::Finished;
using reprise::test::run_program;
using testing::HasSubstr;

TEST(Mazes, AreConnectedWithAThirdOfTheSpareWallsGoneAndStartsFarApart) {
  for (u64 seed = 1; seed <= 50; ++seed) {
    Random random(seed);
    const Maze maze = Maze::make(random);
    // 93 inner walls, less 53 for the tree, less 30% of the 40 left; and the four sides.
    EXPECT_EQ(maze.walls.size(), 28 + 4);
    const auto steps = maze.steps_from(maze.starts[0]);
    EXPECT_EQ(std::ranges::count(steps, 0), 1);
    EXPECT_EQ(steps[maze.starts[1]], std::ranges::max(steps));
    EXPECT_GE(std::min(steps[maze.starts[2]], steps[maze.starts[3]]), 4);
  }
}

TEST(Shells, NoneLeavesTheMazeOrEntersAWallInTenThousandShots) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const Maze maze = Maze::make(random);
    for (int shot = 0; shot < 100; ++shot) {
      Vec2 at = Maze::center_of(random.below(cell_count));
      at += from_angle(random.between(0, tau)) * 0.24f;
      // Some go straight along an axis, or straight at a corner.
      Shell shell{.at = at,
                  .heading = from_angle(shot % 4 == 0 ? static_cast<float>(random.below(8)) * tau / 8
                                                      : random.between(0, tau))};
      for (int step = 0; step < 540; ++step) {
        fly(maze, shell, shell_speed / 60);
        const auto holds_it = [&](const Rect& wall) { return wall.contains(shell.at); };
        if (!Rect{{}, maze_size}.contains(shell.at) || std::ranges::any_of(maze.walls, holds_it))
          FAIL() << round << " " << shot;
      }
      EXPECT_GT(shell.bounces, 1);
    }
  }
}

TEST(Shells, ALaserStopsAtItsFifthWall) {
  Random random(1);
  Shell laser{Weapon::laser, {0.5f, 0.5f}, from_angle(0.7f)};
  int stretches = 0;
  fly(Maze::make(random), laser, laser_reach, [&](Vec2, float) { return ++stretches > 0; });
  EXPECT_EQ(stretches, 5);
}

/// A round between two walls, five cells apart. The tanks wait clear of the line of fire.
class Range : public testing::Test {
 public:
  static constexpr Vec2 mark{4.5f, 3};

  void open(int humans) {
    Program by_hand = program();
    by_hand.bot = nullptr;
    run = std::make_unique<Simulation>(by_hand, SimulateOptions{.humans = humans, .bots = 0});
    while (run->world(0).resource<FlowState>().phase != FlowPhase::playing && run->seconds() < 20) run->tick();
    for (int player = 0; player < humans; ++player) {
      run->world(player).resource<Maze>().walls = {Rect{{1, 0}, {2, 6}}, Rect{{7, 0}, {8, 6}}};
      withdraw(player);
    }
    run->play(0.3);
  }
  Entity tank(int player) { return body_of(run->world(player), my_seat(run->world(player))); }
  void put(int player, Vec2 at) { run->world(player).get<Transform>(tank(player)) = Transform::at(at); }
  void withdraw(int player) { put(player, {2.5f + static_cast<float>(player), 5}); }
  /// From the mark, to the right.
  void shoot(int player) {
    put(player, mark);
    run->game(player).service<Controls>().tap("fire");
    run->tick();
    withdraw(player);
  }
  std::vector<Shell> shells(int player = 0) {
    std::vector<Shell> all;
    run->world(player).each([&](const Shell& shell) { all.push_back(shell); });
    return all;
  }
  double seconds_until_all_are_spent() {
    const double from = run->seconds();
    while (!shells().empty() && run->seconds() < from + 20) run->tick();
    return run->seconds() - from;
  }

  std::unique_ptr<Simulation> run;
};

TEST_F(Range, AShellHasItsRadiusSpeedAndLife) {
  open(1);
  const World& world = run->world(0);
  EXPECT_NEAR(world.resource<Maze>().cast(mark, {1, 0}, 9).value_or(Impact{}).distance, 2.5 - 0.045, 0.001);
  put(0, mark);
  EXPECT_TRUE(tank_struck(world, {}, {3, 3 + 0.16f + 0.044f}, 3, {}));
  EXPECT_FALSE(tank_struck(world, {}, {3, 3 + 0.16f + 0.046f}, 3, {}));
  shoot(0);
  const Vec2 from = shells().at(0).at;
  run->play(0.5);
  EXPECT_NEAR(distance(from, shells().at(0).at) / 0.5, 3.2, 0.001);
  EXPECT_NEAR(0.5 + seconds_until_all_are_spent(), 9, 0.02);
}

TEST_F(Range, FivePelletsHaveTheirSpreadSpeedAndLife) {
  open(1);
  run->world(0).get<Hull>(tank(0)) = {.crates = 1, .weapon = Weapon::shotgun};
  shoot(0);
  const std::vector<Shell> fired = shells();
  ASSERT_EQ(fired.size(), 5);
  run->play(0.25);
  for (int pellet = 0; pellet < 5; ++pellet) {
    EXPECT_NEAR(angle_of(fired[pellet].heading), -0.15 + 0.075 * pellet, 0.001);
    EXPECT_NEAR(distance(fired[pellet].at, shells().at(pellet).at) / 0.25, 4.4, 0.001);
  }
  EXPECT_NEAR(0.25 + seconds_until_all_are_spent(), 0.85, 0.02);
}

TEST_F(Range, TheAwardForBouncesGoesToTheLongestSingleShot) {
  open(4);
  const auto kill = [&](int shooter, int victim, int bounces) {
    shoot(shooter);
    while (shells(shooter).at(0).bounces < bounces) run->tick();
    put(victim, mark);
    run->play(1.3);
    EXPECT_FALSE(run->world(victim).get<Hull>(tank(victim)).alive);
  };
  kill(0, 2, 2);
  kill(0, 3, 2);
  kill(1, 0, 3);
  end_match(run->world(run->host()));
  run->play(0.3);
  const auto seat = [&](int player) { return my_seat(run->world(player)).index; };
  EXPECT_EQ(to_json(run->world(2).resource<MatchResults>().awards),
            to_json(std::vector<AwardWon>{{"Most kills", seat(0), 2}, {"Most bounces on a kill", seat(1), 3}}));
}

TEST(Posters, TheCoverIsAKillAmongOtherTanksWithNoMenu) {
  const Program tanks = program();
  const Poster& cover = tanks.posters.at(0);
  EXPECT_EQ(cover.name, "cover");
  Game game = make_game(tanks, {.seed = cover.seed, .scenes = false});
  Studio studio(game.start(), {1920, 1080}, {});
  cover.stage(studio);
  int wrecks = 0;
  game.world().each([&](const Hull& hull) { wrecks += hull.alive ? 0 : 1; });
  EXPECT_EQ(wrecks, 1);
  EXPECT_FALSE(views_of(game).shown("flow.title"));
}

TEST(Crates, TwoTanksAtOneGiveOnePickup) {
  Program waiting = program();
  // Each drives to the first crate, and stops just out of reach until the other is there too.
  waiting.bot = [brain = BotBrain{}](const World& world, Controls& controls, Random&) mutable {
    const Entity tank = body_of(world, my_seat(world));
    const auto* crate = world.find<Transform>(world.query<const Crate>().first());
    if (!tank || !crate) return controls.set_value("drive", 0);
    int near = 0;
    world.each<With<Tank>>([&](const Transform& place) { near += distance(place.xy(), crate->xy()) < 0.43f ? 1 : 0; });
    Plan plan{Plan::Aim::fetch, crate->xy()};
    const Order order = bot_order(world, tank, brain, plan);
    const bool holds = distance(world.get<Transform>(tank).xy(), crate->xy()) < 0.42f && near < 2;
    controls.set_value("drive", holds ? 0 : order.drive);
    controls.set_value("turn", -order.turn / turn_speed);
  };
  Simulation run(waiting, {.bots = 0, .latency = 150});
  const auto pickups = [&](int player) {
    int count = 0;
    run.world(player).each([&](const Hull& hull) { count += hull.crates; });
    return run.world(player).resource<MatchRecord>().demo ? 0 : count;
  };
  int claimants = 0;
  while (pickups(0) == 0 && run.seconds() < 60) {
    run.tick();
    claimants = 0;
    const auto* crate = run.world(0).find<Transform>(run.world(0).query<const Crate>().first());
    if (crate)
      run.world(0).each<With<Tank>>(
          [&](const Transform& place) { claimants += distance(place.xy(), crate->xy()) < pickup_reach ? 1 : 0; });
    if (claimants == 2) break;
  }
  run.play(1);
  EXPECT_EQ(claimants, 2);
  EXPECT_EQ(pickups(0), 1);
  EXPECT_EQ(pickups(1), 1);
}

TEST(Online, AGuestsLaserKillsAndABriefDropEndsNoRound) {
  Program duel = program();
  // The guest fetches crates until it has a laser, and then goes to the host, who never moves, and fires it once.
  duel.bot = [brain = BotBrain{}](const World& world, Controls& controls, Random&) mutable {
    const Entity tank = body_of(world, my_seat(world));
    if (!tank || is_host(world)) return;
    const Entity foe =
        body_of(world, world.resource<MatchRecord>().seat_of_player(world.resource<NetState>().room.host));
    const bool armed = world.get<Hull>(tank).armed_with(world.get<Tank>(tank)) == Weapon::laser;
    const auto* goal = world.find<Transform>(armed ? foe : world.query<const Crate>().first());
    const Vec2 at = world.get<Transform>(tank).xy(), to = goal ? goal->xy() : at;
    const bool fires = armed && Maze::cell_at(at) == Maze::cell_at(to);
    Plan plan{fires ? Plan::Aim::shoot : Plan::Aim::fetch, to, angle_of(to - at)};
    const Order order = bot_order(world, tank, brain, plan);
    controls.set_value("drive", order.drive);
    controls.set_value("turn", -order.turn / turn_speed);
    controls.hold("fire", order.fire);
  };
  Simulation run(duel, {.bots = 0});
  run.play(8);
  const int guest = 1 - run.host();
  run.drop(guest, 2.5);
  run.play(3);
  EXPECT_EQ(run.world(guest).resource<FlowState>().phase, FlowPhase::playing);
  const auto kills = [&] { return my_seat(run.world(guest)).stat("kills"); };
  while (kills() == 0 && run.seconds() < 200) run.tick();
  EXPECT_EQ(kills(), 1);
}

TEST(Bots, FinishAMatchAloneOnTwentySeeds) {
  Program watched = program();
  watched.bot = nullptr;
  for (u64 seed = 1; seed <= 20; ++seed) {
    // The one person never touches the controls.
    const SimulationReport report = simulate(watched, {.seed = seed, .humans = 1});
    ASSERT_TRUE(report.ended && report.errors.empty()) << seed;
    EXPECT_TRUE(report.results.standings[0].is_bot());
    EXPECT_EQ(report.results.standings[0].score, 5);
  }
}

TEST(Online, EightPlayersPlayRoundsWithinTheRoomsBudget) {
  Simulation run(program(), {.humans = 8, .seconds = 60, .latency = {30, 150}});
  const SimulationReport report = run.finish();
  EXPECT_TRUE(report.agree && report.errors.empty());
  EXPECT_GE(run.world(7).resource<MatchRecord>().round, 2);
  EXPECT_EQ(run.world(7).resource<MatchRecord>().seats.size(), 8);
  EXPECT_EQ(run.room().refusals.of(Refusal::too_fast), 0);
}

class Programs : public testing::Test {
 public:
  reprise::test::ScratchFolder folder;
};

TEST_F(Programs, TheBotFinishesAMatchOfflineAndItsReplayVerifies) {
  const std::string replay = folder.path / "bot.replay";
  const Finished played = run_program({TANKS, "--headless", "--bot", "--json", "--seed", "3", "--record", replay});
  EXPECT_THAT(played.output, testing::ContainsRegex(R"("outcome":"(won|lost)\","errors":\[\])"));
  EXPECT_EQ(run_program({TANKS, "--headless", "--bot", "--steps", "900", "--record", replay}).exit_code, 0);
  EXPECT_EQ(run_program({TANKS_LAB, "verify", replay}).exit_code, 0);
}

TEST_F(Programs, TheLabSimulatesAMatchWhoseReplaysPlayWithNoRoom) {
  const Finished simulated =
      run_program({TANKS_LAB, "simulate", "--humans", "2", "--bots", "1", "--seed", "4", "--latency", "10-90",
                   "--chaos", "reload-host,late-joiner", "--json", "--out", folder.path});
  EXPECT_EQ(simulated.exit_code, 0);
  EXPECT_THAT(simulated.output,
              testing::AllOf(testing::StartsWith(R"({"ended":true,"ranking":[")"), HasSubstr("bot:1"),
                             testing::Not(HasSubstr("bot:2")), HasSubstr(R"("agree":true,"errors":[])")));
  EXPECT_EQ(run_program({TANKS, "--headless", "--replay", folder.path / "player2.replay"}).exit_code, 0);
  for (const char* flag : {"--chaos=earthquake", "--latency=90-10", "--humans=0"}) {
    EXPECT_EQ(run_program({TANKS_LAB, "simulate", flag}).exit_code, 2) << flag;
  }
}

TEST_F(Programs, ARunThatNeverReachesItsServerFailsAndWrongFlagsAreRefused) {
  const std::string nowhere = fmt::format("127.0.0.1:{}", reprise::test::Connection::free_port());
  const Finished lonely = run_program({TANKS, "--headless", "--steps", "30", "--server", nowhere});
  EXPECT_EQ(lonely.exit_code, 1);
  EXPECT_THAT(lonely.errors, HasSubstr("can't be reached"));
  for (const char* flag : {"--room=DEN", "--rollback", "--server=ftp://a"})
    EXPECT_EQ(run_program({TANKS, "--headless", flag}).exit_code, 2) << flag;
}

TEST_F(Programs, RealKeysStartAMatchAndDrive) {
  const reprise::test::Xvfb screen;
  const std::string replay = folder.path / "keys.replay";
  reprise::test::Process game(
      {TANKS, "--seed", "1", "--size", "320x180", "--steps", "600", "--record", replay, "--data-dir", folder.path});
  screen.focus("Ricochet");
  screen.xdotool({"sleep", "1", "key", "Return", "sleep", "1", "key", "Return", "sleep", "1", "keydown", "Left"});
  ASSERT_EQ(game.finish().exit_code, 0);
  const Replay recorded(read_file(replay, Replay::size_limit));
  Game again = make_game(program(), recorded.starting());
  Playback playback(recorded, again);
  playback.run_to_end();
  EXPECT_FALSE(playback.divergence());
  EXPECT_GT(again.world().get<Order>(body_of(again.world(), my_seat(again.world()))).turn, 0);
}

}  // namespace
}  // namespace tanks
