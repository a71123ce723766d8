#include <gmock/gmock.h>

#include <reprise/lab.hpp>

#include "lab/scenario/running.hpp"
#include "support/refusal.hpp"

namespace reprise::test {
namespace {

/// A report that the rules make, whatever the input is.
struct Told {
  u64 tick = 0;
  PressFate fate = PressFate::consumed;
  int seat = 0;
  int steps_ago = 0;
};

/// Presses at ticks 1 and 5, and releases at ticks 2 and 6.
Script ring_twice(Drive& drive, int seat) {
  drive.tap("ring", seat);
  co_await drive.ticks(4);
  drive.tap("ring", seat);
  co_await drive.ticks(8);
}

std::string codes_in(const std::vector<Failure>& failures) {
  std::string text;
  for (const Failure& each : failures) text += (text.empty() ? "" : " ") + each.code;
  return text;
}

std::vector<Failure> play_bell(const std::function<void(Game&)>& rules, std::function<Script(Drive&)> drive) {
  const auto define = [&](Game& game) {
    game.use(
        Actions{.map = {Action::button("ring", {.keys = "R"}), Action::axis("lean", {.keys = "A D"})}, .seats = 2});
    rules(game);
  };
  const Lab bell{.program = {.name = "bell", .define = define},
                 .scenarios = {{.id = "bell", .drive = std::move(drive)}}};
  return lab::run_scenario(bell, lab::start_of(bell.scenarios[0]), {}).failures;
}

/// Each test runs for presses, and again for releases, which come a tick later.
class Edges : public testing::TestWithParam<bool> {
 public:
  static Script ring_and_check(Drive& drive, int seat, int drops) {
    co_await ring_twice(drive, seat);
    GetParam() ? drive.expect_releases_handled("ring", drops) : drive.expect_presses_handled("ring", drops);
  }

  [[nodiscard]] std::vector<Failure> failures(const std::vector<Told>& reports) const {
    const auto tell = [&](World& world) {
      const u64 tick = world.time().tick - (GetParam() ? 1 : 0);
      world.set_time_scale(tick < frozen_until ? 0 : 1);
      for (const Told& told : reports) {
        if (told.tick != tick) continue;
        GetParam() ? world.post(ReleaseHandled{"ring", told.fate, told.seat, told.steps_ago})
                   : world.post(PressHandled{"ring", told.fate, told.seat, told.steps_ago});
      }
    };
    return play_bell([&](Game& game) { game.system("tell", Stage::fixed, tell).every_tick(); },
                     [&](Drive& drive) { return ring_and_check(drive, seat, drops); });
  }
  [[nodiscard]] std::string codes(const std::vector<Told>& reports) const { return codes_in(failures(reports)); }

  const std::string edge = GetParam() ? "release" : "press";
  const std::string lost = edge + "_lost";
  const std::string doubled = edge + "_doubled";
  int seat = 0;
  int drops = 0;
  u64 frozen_until = 0;
};

INSTANTIATE_TEST_SUITE_P(Each, Edges, testing::Bool(), [](const auto& run) { return run.param ? "release" : "press"; });

TEST_P(Edges, MustBeConsumedOrRefused) {
  EXPECT_EQ(codes({{1}, {5, PressFate::refused}}), "");
  EXPECT_EQ(codes({{1}}), lost);
}

TEST_P(Edges, MayBeDroppedOnlyAsOftenAsAllowed) {
  drops = 1;
  EXPECT_EQ(codes({{1}, {5, PressFate::dropped}}), "");
  EXPECT_EQ(codes({{1, PressFate::dropped}, {5, PressFate::dropped}}), edge + "_dropped");
}

TEST_P(Edges, CantBeHandledTwice) { EXPECT_EQ(codes({{1}, {1}, {5}}), doubled); }

TEST_P(Edges, ALostOneAndADoubledOneDontCancel) {
  EXPECT_EQ(codes({{1}, {1}}), lost + " " + doubled);
  EXPECT_EQ(codes({{5}, {5}}), lost + " " + doubled);
}

TEST_P(Edges, BelongToTheirSeat) {
  seat = 1;
  EXPECT_EQ(codes({{.tick = 1, .seat = 1}, {.tick = 5, .seat = 1}}), "");
  EXPECT_EQ(codes({{.tick = 1, .seat = 1}, {.tick = 5, .seat = 0}}), lost + " " + doubled);
}

TEST_P(Edges, ABufferedOneIsKnownByItsAge) {
  EXPECT_EQ(codes({{5}, {.tick = 7, .steps_ago = 6}}), "");
  EXPECT_EQ(codes({{5}, {.tick = 7, .steps_ago = 2}}), lost + " " + doubled);
}

TEST_P(Edges, WaitForAFrozenWorldUnlessHandledInTheirOwnTick) {
  frozen_until = 8;
  EXPECT_EQ(codes({{8}, {8}}), "");
  EXPECT_EQ(codes({{1}, {5}}), "");
  EXPECT_EQ(codes({{5}, {5}}), lost + " " + doubled);
  EXPECT_EQ(codes({{8}, {9}}), lost + " " + doubled);
}

TEST_P(Edges, AFailureNamesTheEdgeItsSeatAndItsTime) {
  seat = 1;
  const std::vector<Failure> found = failures({{.tick = 1, .seat = 1}});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_DOUBLE_EQ(found[0].time, (GetParam() ? 6 : 5) / 60.0);
  EXPECT_EQ(found[0].value, 1);
  EXPECT_EQ(found[0].limit.high, 0);
  EXPECT_THAT(found[0].message, mentions("'ring'", "seat 1"));
}

Script ring_and_check_all(Drive& drive) {
  co_await ring_twice(drive, 0);
  drive.expect_edges_handled();
}

Script ring_until_cancelled(Drive& drive) {
  drive.hold("ring");
  co_await drive.ticks(2);
  drive.game().service<Controls>().cancel("ring");
  co_await drive.ticks(3);
  drive.expect_releases_handled("ring");
}

TEST(AllEdges, ACancelledHoldIsNoneOfThem) {
  EXPECT_EQ(codes_in(play_bell([](Game&) {}, ring_until_cancelled)), "");
}

TEST(AllEdges, GatherForASlowWorldAndAreEachCounted) {
  const auto codes = [](int most) {
    const auto rules = [most](Game& game) {
      World& slow = game.add_world("slow");
      slow.scene([](World& world) { world.set_time_scale(0.125f); });
      slow.system("answer", Stage::fixed, [most](World& world, const Input& input) {
        for (int left = std::min(most, input.presses("ring")); left > 0; --left) world.post(PressHandled{"ring"});
        for (int left = std::min(most, input.releases("ring")); left > 0; --left) world.post(ReleaseHandled{"ring"});
      });
    };
    return codes_in(play_bell(rules, ring_and_check_all));
  };
  EXPECT_EQ(codes(2), "");
  EXPECT_EQ(codes(1), "press_lost release_lost");
}

}  // namespace
}  // namespace reprise::test
