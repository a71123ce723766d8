#include "play.hpp"

namespace dungeon::test {
namespace {

TEST(PressFates, SayWhatEachPressDid) {
  Play play;
  std::vector<PressFate> heard;
  play.game.on([&](const PressHandled& press) { heard.push_back(press.fate); });
  const auto expect_fate = [&](Name button, PressFate fate) {
    play.tap(button);
    EXPECT_THAT(std::exchange(heard, {}), testing::ElementsAre(fate)) << button.text;
  };
  expect_fate("swap", PressFate::refused);
  expect_fate("pause", PressFate::refused);
  expect_fate("start", PressFate::consumed);
  expect_fate("start", PressFate::refused);
  expect_fate("restart", PressFate::refused);
  expect_fate("swap", PressFate::consumed);
  expect_fate("attack", PressFate::consumed);
  expect_fate("attack_up", PressFate::refused);
  play.step(30);
  expect_fate("attack_up", PressFate::consumed);

  expect_fate("pause", PressFate::consumed);
  play.tap("swap");
  play.tap("pause");
  EXPECT_THAT(heard, testing::ElementsAre(PressFate::consumed, PressFate::dropped));
}

}  // namespace
}  // namespace dungeon::test
