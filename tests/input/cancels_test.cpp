#include "input/played.hpp"

namespace reprise::test {
namespace {

using Move = void (*)(Played&);

Played with_jump_on_every_device() {
  return Played(Actions{.map = {Action::button("jump", {.keys = "Space", .pad = "A", .touch = OnTouch::button}),
                                Action::button("fire", {.keys = "Space", .group = "boat"}), Action::button("zoom", {}),
                                Action::axis2d("move", {.keys = "wasd"}), Action::axis("throttle", {}),
                                Action::axis("climb", {}), Action::pointer("aim")},
                        .groups = {{"boat"}}});
}

void touch_jump(Played& play, TouchPhase phase) {
  play.send(TouchEvent{0, phase, play.devices().touch().buttons[0].center});
}
void hold_by_key(Played& play) { play.key("Space"); }
void hold_by_pad(Played& play) { play.send(PadButtonEvent{0, PadButton::a, true}); }
void hold_by_finger(Played& play) { touch_jump(play, TouchPhase::began); }
void hold_by_toggle(Played& play) {
  play.devices().bindings().set_toggles("jump", true);
  play.tap("Space");
}

void expect_ends(std::initializer_list<std::pair<Move, Move>> ways, int releases, int cancels) {
  for (const auto& way : ways) {
    SCOPED_TRACE(&way - ways.begin());
    Played play = with_jump_on_every_device();
    way.first(play);
    ASSERT_TRUE(play.after(2).held);
    way.second(play);
    EXPECT_FALSE(play.after(1).held);
    play.key("Space", false);
    const SeatSeen seen = play.after(3);
    EXPECT_EQ(glm::ivec3(seen.presses, seen.releases, seen.cancels), glm::ivec3(1, releases, cancels));
  }
}

TEST(Cancels, APlayerWhoLetsGoReleases) {
  expect_ends({{hold_by_key, [](Played& play) { play.key("Space", false); }},
               {hold_by_key, [](Played& play) { play.controls().release_all(); }},
               {hold_by_pad, [](Played& play) { play.send(PadButtonEvent{0, PadButton::a, false}); }},
               {hold_by_finger, [](Played& play) { touch_jump(play, TouchPhase::ended); }},
               {hold_by_toggle, [](Played& play) { play.tap("Space"); }}},
              1, 0);
}

TEST(Cancels, AnyOtherEndOfAHoldIsOne) {
  expect_ends({{hold_by_key, [](Played& play) { play.send(FocusLostEvent{}); }},
               {hold_by_key, [](Played& play) { play.devices().cancel_holds(); }},
               {hold_by_key, [](Played& play) { play.devices().set_group("boat", true); }},
               {hold_by_key, [](Played& play) { play.devices().bindings().set({"jump"}, {}); }},
               {hold_by_key, [](Played& play) { play.controls().cancel("jump"); }},
               {hold_by_key, [](Played& play) { play.controls().leave(0); }},
               {hold_by_pad, [](Played& play) { play.send(PadConnectionEvent{0, false}); }},
               {hold_by_finger, [](Played& play) { touch_jump(play, TouchPhase::cancelled); }},
               {hold_by_finger, [](Played& play) { play.devices().set_playing(false); }},
               {hold_by_toggle, [](Played& play) { play.devices().end_toggle("jump"); }}},
              0, 1);
}

TEST(Cancels, ASeatThatVanishesFromTheRecordIsOne) {
  Played play;
  play.key("Space");
  ASSERT_TRUE(play.after(2).held);
  play.game.tick(Record{});
  EXPECT_EQ(std::pair(play.seen().releases, play.seen().cancels), std::pair(0, 1));
}

TEST(Cancels, OneTakesItsTurnInTheRecordAndOnlyForAHeldButton) {
  Played play;
  play.controls().cancel("jump");
  play.key("Space");
  play.key("D");
  play.send(FocusLostEvent{});
  play.tap("Space");
  const ActionMap& map = play.devices().bindings().map();
  std::vector<int> jumps, moves;
  for (Record record; jumps.size() < 5;) {
    play.controls().write(record);
    jumps.push_back(record.value(map.channel("jump", ActionKind::button, 0)));
    moves.push_back(record.value(map.channel("move", ActionKind::axis2d, 0)));
  }
  EXPECT_THAT(jumps, testing::ElementsAre(1, -1, 1, 0, 0));
  EXPECT_THAT(moves, testing::ElementsAre(127, 0, 0, 0, 0));
}

// Rollback guesses by repeating the last record.
TEST(Cancels, OneIsSeenOnceThoughItsRecordRepeatsAndAnAxisOfMinusOneStepIsNone) {
  Played play;
  play.key("Space");
  play.game.step();
  play.send(FocusLostEvent{});
  play.controls().set_value("throttle", -1.f / ActionMap::axis_scale);
  Record record;
  play.game.gather(record);
  for (int tick = 0; tick < 3; ++tick) play.game.tick(record);
  EXPECT_EQ(glm::ivec3(play.seen().presses, play.seen().releases, play.seen().cancels), glm::ivec3(1, 0, 1));
  EXPECT_LT(play.seen().throttle, 0);
}

struct TickCancels {
  int count = 0;
};

TEST(Cancels, OneWaitsForAFrozenWorldButNotForAnEveryTickSystem) {
  Played play;
  const auto count = [](const Input& input, TickCancels& seen) { seen.count += input.cancelled("jump"); };
  play.game.system("count", Stage::fixed, count).every_tick();
  play.key("Space");
  play.game.step();
  play.game.world().set_time_scale(0);
  play.send(FocusLostEvent{});
  EXPECT_EQ(play.after(5).cancels, 0);
  EXPECT_EQ(play.game.world().resource<TickCancels>().count, 1);
  play.game.world().set_time_scale(1);
  EXPECT_EQ(play.after(5).cancels, 1);
}

}  // namespace
}  // namespace reprise::test
