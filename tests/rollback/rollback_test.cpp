#include <gmock/gmock.h>

#include <reprise/input.hpp>
#include <reprise/rollback.hpp>
#include <reprise/room.hpp>
#include <reprise/save.hpp>

#include "support/refusal.hpp"

namespace reprise::test {
namespace {

struct Tally {
  std::array<Vec2, 2> places{};
  std::array<int, 2> shots{};
  std::array<bool, 2> joined{};
  int cheers = 0;
  u32 dice = 0;
};
struct Cheer {};
struct Bang {
  int seat = 0;
};
struct Best {
  int shots = 0;
};

void rules(World& world, Tally& tally, Best& best, const Input& input, Reader<Cheer> cheers) {
  tally.cheers += cheers.size();
  for (const int seat : {0, 1}) {
    tally.joined[seat] = input.joined(seat);
    tally.places[seat] += input.axis("move", seat) + input.pointer("aim", seat).motion;
    if (!input.pressed("fire", seat)) continue;
    best.shots = ++tally.shots[seat];
    tally.dice ^= world.random("dice").bits();
    world.post(Bang{seat});
  }
}

void define(Game& game) {
  game.use(Actions{{Action::axis2d("move", {}), Action::button("fire", {}), Action::pointer("aim")}, 2}, Save<Best>{});
  game.system("rules", Stage::fixed, rules);
}

/// One machine.
struct Machine {
  Machine(SimulatedRooms& hub, int number, RollbackOptions options) : game({.seed = 100U + number}), hands(number) {
    use_storage(game, saves);
    define(game);
    game.on([this](const Bang& bang) { ++bangs[bang.seat]; });
    options.on_confirmed = [this](const Record& record, const Game& confirmed) {
      records.push_back(record);
      hashes[confirmed.ticks()] = confirmed.hash();
      return true;
    };
    options.on_desync = [this](const Desync& desync) { desyncs.push_back(desync); };
    link = hub.connect(fmt::format("m{}", number));
    rollback.emplace(game, link, std::move(options));
  }
  Controls& controls() { return game.service<Controls>(); }
  [[nodiscard]] const Tally& tally() const { return game.world().resource<Tally>(); }

  std::shared_ptr<MemoryStorage> saves = std::make_shared<MemoryStorage>();
  Game game;
  Random hands;
  std::shared_ptr<SimulatedLink> link;
  std::optional<Rollback> rollback;
  std::vector<Record> records;
  std::map<u64, u64> hashes;
  std::vector<Desync> desyncs;
  std::array<int, 2> bangs{};
  /// Of its clock.
  double rate = 1;
};

class RollingBack : public testing::Test {
 public:
  /// The latency is to the room, so twice as much lies between two players.
  void open(int count, Latency latency = {50, 100}, u64 seed = 1) {
    machines.clear();
    hub = std::make_unique<SimulatedRooms>(SimulatedRoomsOptions{seed, latency});
    while (std::ssize(machines) < count) arrive();
  }
  Machine& arrive() {
    machines.push_back(std::make_unique<Machine>(*hub, static_cast<int>(machines.size()), options));
    play(2);
    return *machines.back();
  }
  void play(double seconds, bool busy = false) {
    for (auto left = std::lround(seconds * 60); left > 0; --left) {
      hub->advance(1.0 / 60);
      for (const auto& each : machines) {
        if (busy && each->hands.chance(0.1f))
          each->controls().set_axis("move", from_angle(each->hands.between(0, tau)));
        if (busy && each->hands.chance(0.05f)) each->controls().tap("fire");
        each->rollback->frame(each->rate / 60);
      }
    }
  }
  Machine& at(int number) { return *machines[number]; }
  const RollbackStats& stats(int number) { return at(number).rollback->stats(); }
  /// On the last second that both have confirmed.
  void expect_same(int one, int other) {
    const u64 last = std::min(at(one).hashes.rbegin()->first, at(other).hashes.rbegin()->first);
    for (u64 tick = last - 60; tick <= last; ++tick)
      ASSERT_EQ(at(one).hashes.at(tick), at(other).hashes.at(tick)) << tick;
  }

  RollbackOptions options;
  std::unique_ptr<SimulatedRooms> hub;
  std::vector<std::unique_ptr<Machine>> machines;
};

TEST_F(RollingBack, At150MsWithJitterBothEndAsAnOfflineRunOfTheSameInputsDoes) {
  options.last_tick = 1800;
  open(2, {120, 180});
  play(35, true);
  Game offline({.seed = 100});
  define(offline);
  for (const Record& record : at(0).records) offline.tick(record);
  EXPECT_EQ(offline.ticks(), 1800);
  for (const int number : {0, 1}) {
    EXPECT_EQ(at(number).rollback->confirmed().hash(), offline.hash());
    EXPECT_EQ(at(number).game.hash(), offline.hash());
    EXPECT_GT(stats(number).rollbacks, 100);
    EXPECT_LT(stats(number).stalls, 20);
    EXPECT_GT(at(number).tally().shots[number], 40);
  }
}

TEST_F(RollingBack, APressShowsAtHomeAfterTheDelayAndNothingIsRunAgainWhileNothingChanges) {
  options.delay_ticks = 3;
  open(2);
  play(3);
  const u64 rollbacks = stats(0).rollbacks, pressed_at = at(1).game.ticks() + 1, bytes = at(0).link->bytes_received();
  at(1).controls().press("fire");
  while (at(1).tally().shots[1] == 0) play(1.0 / 60);
  EXPECT_EQ(at(1).game.ticks(), pressed_at + 3);
  play(5);
  EXPECT_EQ(stats(0).rollbacks, rollbacks + 1);
  EXPECT_LT((at(0).link->bytes_received() - bytes) / 5, 2000);
}

TEST_F(RollingBack, AGuessRepeatsWhatIsHeldButNoPressMotionOrCommand) {
  open(2);
  at(1).controls().set_axis("move", {1, 0});
  at(1).controls().tap("fire");
  at(1).controls().move_pointer("aim", {0, 5});
  at(1).game.send(Cheer{});
  for (int tick = 0; tick < 60; ++tick, play(1.0 / 60)) {
    ASSERT_LE(at(0).tally().shots[1], 1);
    ASSERT_LE(at(0).tally().cheers, 1);
    ASSERT_LE(at(0).tally().places[1].y, 5);
  }
  EXPECT_EQ(at(0).tally().cheers, 1);
  EXPECT_EQ(at(0).tally().places[1].y, 5);
  EXPECT_NEAR(at(0).tally().places[1].x, at(1).tally().places[1].x, 5);
  EXPECT_GT(at(0).tally().places[1].x, 45);
}

TEST_F(RollingBack, EachEffectFiresOnce) {
  open(2);
  play(20, true);
  play(2);
  for (const int number : {0, 1}) EXPECT_EQ(at(number).bangs, at(0).tally().shots);
}

TEST_F(RollingBack, OnlyTheFirstPlayersSavesAreWritten) {
  open(2);
  play(5, true);
  play(7);
  EXPECT_FALSE(at(0).saves->texts.empty());
  EXPECT_TRUE(at(1).saves->texts.empty());
}

TEST_F(RollingBack, ClocksThatDriftStayInStep) {
  open(2);
  at(1).rate = 1.03;
  play(60, true);
  EXPECT_NEAR(at(0).game.ticks(), at(1).game.ticks(), 4);
  EXPECT_EQ(stats(1).stalls, 0);
  expect_same(0, 1);
}

TEST_F(RollingBack, ALateJoinerGetsTheGameAndASpectatorTheNextFreeSeat) {
  open(1);
  play(10, true);
  EXPECT_EQ(arrive().rollback->seat(), 1);
  Machine& watcher = arrive();
  play(5, true);
  EXPECT_EQ(watcher.rollback->seat(), -1);
  EXPECT_EQ(stats(2).rollbacks, 0);
  expect_same(0, 2);
  at(0).link->leave();
  play(5, true);
  EXPECT_EQ(watcher.rollback->seat(), 0);
  expect_same(1, 2);
}

TEST_F(RollingBack, ADroppedPlayersSeatEmptiesAndWaitsForThem) {
  open(3);
  at(0).link->drop(3);
  play(2, true);
  EXPECT_FALSE(at(0).rollback->in_game());
  EXPECT_FALSE(at(1).tally().joined[0]);
  play(5, true);
  EXPECT_EQ(at(0).rollback->seat(), 0);
  EXPECT_TRUE(at(1).tally().joined[0]);
  expect_same(0, 1);
}

TEST_F(RollingBack, SomeoneAlonePlaysOnAfterADrop) {
  open(1);
  at(0).link->drop(1);
  play(4, true);
  EXPECT_NEAR(at(0).rollback->confirmed().ticks(), 280, 20);
  EXPECT_EQ(stats(0).states_taken, 0);
}

TEST_F(RollingBack, ANewcomerNeverReplacesTheGameOfSomeoneWhoWasAway) {
  for (const double away : {8.0, 33.0}) {
    open(1);
    play(20, true);
    const int shots = at(0).tally().shots[0];
    at(0).link->drop(away);
    arrive();
    play(away + 4);
    EXPECT_EQ(stats(0).states_taken, 0) << away;
    EXPECT_GE(at(1).tally().shots[0], shots);
    EXPECT_EQ(at(1).rollback->seat(), 1);
    expect_same(0, 1);
  }
}

TEST_F(RollingBack, TwoGamesInOneRoomBecomeTheOlderOne) {
  open(2);
  play(10, true);
  // The one player left with the game is silent for so long that a newcomer begins another.
  at(0).link->leave();
  const std::unique_ptr<Machine> stalled = std::move(machines[1]);
  machines[1] = std::make_unique<Machine>(*hub, 2, options);
  play(7);
  EXPECT_TRUE(at(1).rollback->in_game());
  machines.emplace_back(std::make_unique<Machine>(*hub, 3, options));
  const u64 ticks = stalled->game.ticks();
  for (int tick = 0; tick < 600; ++tick, play(1.0 / 60, true)) stalled->rollback->frame(1.0 / 60);
  EXPECT_GT(at(1).rollback->confirmed().ticks(), ticks + 400);
  EXPECT_EQ(stalled->rollback->stats().states_taken, 1);
  expect_same(1, 2);
}

TEST_F(RollingBack, InANewRoomPlayersKeepTheirSeatsAndTheFirstTheirSaves) {
  open(2);
  at(0).link->drop(33);
  at(1).link->drop(32);
  play(36);
  at(0).saves->texts.clear();
  play(8, true);
  EXPECT_EQ(at(0).rollback->seat(), 0);
  EXPECT_EQ(at(1).rollback->seat(), 1);
  EXPECT_FALSE(at(0).saves->texts.empty());
  expect_same(0, 1);
}

TEST_F(RollingBack, SomeoneTurnedAwayFromAFullRoomGetsInOnceThereIsRoom) {
  options.room.max_players = 2;
  open(3);
  EXPECT_FALSE(at(2).rollback->in_game());
  at(1).link->leave();
  play(6);
  EXPECT_EQ(at(2).rollback->seat(), 1);
}

TEST_F(RollingBack, RandomDropsNeverSplitOrStopTheGame) {
#ifdef REPRISE_SANITIZED
  constexpr u64 seeds = 3;
#else
  constexpr u64 seeds = 20;
#endif
  for (u64 seed = 1; seed <= seeds; ++seed) {
    SCOPED_TRACE(seed);
    open(3, {10, 120}, seed);
    Random random(seed);
    for (int drops = 0; drops < 8; ++drops) {
      Machine& unlucky = at(random.below(3));
      unlucky.link->drop(random.between(0.05f, 1));
      play(random.between(0.05f, 1), true);
    }
    play(6, true);
    const u64 before = at(2).rollback->confirmed().ticks();
    play(2, true);
    EXPECT_GT(at(2).rollback->confirmed().ticks(), before + 100);
    for (const int number : {0, 1, 2}) {
      expect_same(0, number);
      EXPECT_TRUE(at(number).desyncs.empty());
    }
  }
}

TEST_F(RollingBack, ADesyncGivesBothSidesBothStatesAndTheFieldAndIsThenMended) {
  open(1);
  Machine& faulty = *machines.emplace_back(std::make_unique<Machine>(*hub, 1, options));
  faulty.game.system("fault", Stage::fixed,
                     [](Tally& tally, const Time& time) { tally.cheers += time.tick == 410 ? 7 : 0; });
  faulty.rollback.emplace(faulty.game, faulty.link, RollbackOptions{.on_desync = [&](const Desync& desync) {
                            faulty.desyncs.push_back(desync);
                          }});
  play(15, true);
  ASSERT_EQ(at(0).desyncs.size(), 1);
  ASSERT_EQ(faulty.desyncs.size(), 1);
  EXPECT_EQ(at(0).desyncs[0].difference, "At step 420, Tally.cheers is 0 here and 7 for m1.");
  EXPECT_EQ(at(0).desyncs[0].theirs, faulty.desyncs[0].ours);
  Game theirs = at(0).game.fork();
  theirs.decode(at(0).desyncs[0].theirs);
  EXPECT_EQ(theirs.world().resource<Tally>().cheers, 7);
  EXPECT_EQ(faulty.tally().cheers, 0);
}

TEST_F(RollingBack, ASpectatorsAdmissionsAndAnyNoiseAreRefused) {
  open(3);
  const auto send = [&](Bytes message) { at(2).link->send(encode(RoomRequest::send(std::move(message)))); };
  send({1, 3, 3, 1, 0, 9});
  send({77});
  play(3, true);
  const Refusals& refused = stats(0).refusals;
  EXPECT_EQ(refused.of(Refusal::not_host), 1);
  EXPECT_EQ(refused.of(Refusal::malformed), 1);
  expect_same(0, 1);
}

struct Parcel {
  std::string text;
};

TEST_F(RollingBack, ATicksCommandsHaveALimit) {
  open(2);
  at(1).game.send(Parcel{std::string(47'950, 'x')});
  play(1);
  const auto is_large = [](const Record& each) {
    return !each.commands.empty() && each.commands[0].bytes.size() > 47'950;
  };
  EXPECT_EQ(std::ranges::count_if(at(0).records, is_large), 1);
  at(1).game.send(Parcel{std::string(48'000, 'x')});
  EXPECT_THAT([&] { play(0.1); }, refuses_with("carries 48000", "several ticks"));
}

TEST(DISABLED_LimitsOfRollback, OnAGamesState) {
  const auto joined_with = [](std::size_t size) {
    SimulatedRooms hub;
    std::array<Game, 2> games;
    for (Game& game : games) game.use(Actions{.seats = 2});
    games[0].world().resource<Parcel>().text.assign(size, 'x');
    Rollback first(games[0], hub.connect("a")), second(games[1], hub.connect("b"));
    for (; !second.in_game() && hub.now_ms() < 100'000; hub.advance(0.1)) {
      for (Rollback* each : {&first, &second}) each->frame(0.1);
    }
    return games[1].world().resource<Parcel>().text.size();
  };
  EXPECT_EQ(joined_with(3'990'000), 3'990'000);
  EXPECT_THAT([&] { joined_with(4'000'000); }, refuses_with("carries 4000000", "Keep less"));
}

}  // namespace
}  // namespace reprise::test
