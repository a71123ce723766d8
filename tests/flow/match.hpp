#pragma once

#include <gmock/gmock.h>

#include <reprise/input.hpp>
#include <reprise/simulate.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

/// Each tap of "act" is a point for the seat, in this round.
struct Runner {
  int points = 0;
};

/// A game whose players the test works by hand.
class Match : public testing::Test {
 public:
  static Entity spawn_runner(World& world, const Seat&) { return world.spawn(Runner{}, Transform{}); }
  static int points_of(const World& world, const Seat& seat) {
    const auto* runner = world.find<Runner>(body_of(world, seat));
    return runner ? runner->points : 0;
  }
  static bool someone_has_three(const World& world) {
    return std::ranges::any_of(world.resource<MatchRecord>().seats,
                               [&](const Seat& seat) { return points_of(world, seat) >= 3; });
  }

  void open(int humans, SimulateOptions options = {}) {
    const auto define = [this](Game& game) {
      game.use(Actions{{Action::button("act", {.keys = "Space"})}}, flow);
      replicate<Runner>(game);
      game.system("act", Stage::fixed, while_live([](World& world, const Input& input) {
                    auto* runner = world.find<Runner>(body_of(world, my_seat(world)));
                    if (runner && input.pressed("act")) ++runner->points;
                  }));
      if (more) more(game);
    };
    options.humans = humans;
    options.autoplay = false;
    run = std::make_unique<Simulation>(Program{.define = define}, options);
    run->play(0.01);
    // Whoever reached the room first hosts it.
    run->play(0.2);
    run->room().give_host(net(0).me);
    play(0.8);
  }
  /// Through the lobby, with the host last, to the first moment of play.
  void start() {
    for (int player = run->players(); player-- > 0;) proceed(player);
    reach(FlowPhase::playing);
  }
  void play(double seconds) { run->play(seconds); }
  void proceed(int player) {
    run->game(player).send(Proceed{});
    play(0.3);
  }
  void act(int player, int times = 1) {
    for (; times > 0; --times) run->game(player).service<Controls>().tap("act");
    play(0.4);
  }
  void reach(FlowPhase phase, double patience = 20) {
    for (const double from = run->seconds(); run->host() < 0 || state(run->host()).phase != phase; run->tick()) {
      if (run->seconds() > from + patience) fail("The phase never came: {}", to_json(record()));
    }
    play(0.2);
  }
  void TearDown() override {
    if (!run) return;
    for (const int player : run->connected()) EXPECT_THAT(run->game(player).errors(), testing::IsEmpty());
  }

  World& world(int player) { return run->world(player); }
  const NetState& net(int player) { return world(player).resource<NetState>(); }
  const FlowState& state(int player) { return world(player).resource<FlowState>(); }
  const MatchRecord& record() { return world(run->host()).resource<MatchRecord>(); }
  const MatchResults& results(int player = 0) { return world(player).resource<MatchResults>(); }
  const Seat& seat(int player) { return my_seat(world(player)); }
  int runners(int player) { return world(player).query<const Runner>().count(); }

  Flow flow{.room = {.kind = RoomKind::friends, .countdown_seconds = 1},
            .round = {.spawn = spawn_runner, .is_over = someone_has_three, .score = points_of},
            .timing = {.banner = 0.5f, .round_end = 0.5f, .scoreboard = 1, .results = 1}};
  std::function<void(Game&)> more;
  std::unique_ptr<Simulation> run;
};

}  // namespace reprise::test
