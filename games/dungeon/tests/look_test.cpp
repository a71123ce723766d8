#include "look/look.hpp"

#include "look/cast/puppet.hpp"
#include "look/hud/prompts.hpp"
#include "play.hpp"

namespace dungeon::test {
namespace {

Play with_look(std::vector<Setting> settings = {}) {
  Play play(7, std::move(settings));
  play.game.use(Look{});
  return play;
}

TEST(Look, DrawsAWholeRunAndItsEndingWithoutChangingIt) {
  for (const char* style : {"fighter", "pacifist"}) {
    Play drawn = with_look({{"bot", style}});
    Play plain(7, {{"bot", style}});
    auto& renderer = drawn.game.service<Renderer2D>();
    for (int after_ending = 0; after_ending < 150;) {
      ASSERT_LT(plain.game.ticks(), 20'000U);
      drawn.bot_step();
      plain.bot_step();
      ASSERT_EQ(drawn.game.hash(), plain.game.hash());
      ASSERT_GT(renderer.frame().instance_count(), 1000U);
      if (outcome_of(plain.world()) != Outcome::none) ++after_ending;
    }
  }
}

TEST(Look, MovesCharactersBetweenSteps) {
  Play play = with_look();
  play.tap("start");
  play.controls().set_axis("move", {1, 0});
  play.step(5);
  const auto drawn_x = [&] {
    return play.game.view().get<Puppet>(play.game.view().query<const Puppet>().first()).at.x;
  };
  const float before = drawn_x();
  play.game.frame(1.0 / 240);
  EXPECT_NEAR(drawn_x() - before, 3.2f / 4, 0.01f);
}

TEST(Look, ShowsThatTheGameIsPaused) {
  Play play = with_look();
  play.tap("start");
  play.step(60);
  const auto drawn = [&] { return play.game.service<Renderer2D>().frame().instance_count(); };
  const auto playing = drawn();
  play.tap("pause");
  EXPECT_GT(drawn(), playing + std::string_view("PAUSED").size());
}

TEST(Look, FitsTheWholeLayoutIntoAnyWindow) {
  Play play = with_look();
  play.tap("start");
  auto& renderer = play.game.service<Renderer2D>();
  for (const IVec2 size : {IVec2(880, 660), IVec2(2560, 1080), IVec2(390, 844)}) {
    renderer.set_size(size);
    const float scale = std::min(size.x / screen_size.x, size.y / screen_size.y);
    const Vec2 margin = (Vec2(size) - screen_size * scale) / 2.f;
    EXPECT_TRUE(nearly(renderer.world_to_screen(play.world(), {}), margin, 0.01f));
    EXPECT_TRUE(nearly(renderer.world_to_screen(play.world(), screen_size), Vec2(size) - margin, 0.01f));
  }
}

TEST(Prompts, NameWhateverIsBoundOnTheDeviceInUse) {
  Actions rebound = actions();
  rebound.map[0].binding.keys = "Z Q S D";
  std::ranges::find(rebound.map, "restart", &Action::name)->binding = {.keys = "Backspace", .pad = "Y"};
  Game game({.space = Space::pixels2d});
  game.use(rebound);

  const Prompts keyboard(game.service<const ActionMap>(), DeviceKind::keyboard);
  EXPECT_EQ(keyboard.of("move"), (Keys{"Z", "Q", "S", "D"}));
  EXPECT_EQ(keyboard.of("restart"), Keys{"BACKSPACE"});
  EXPECT_EQ(keyboard.attacks(), (Keys{"UP", "LEFT", "DOWN", "RIGHT"}));
  const Prompts pad(game.service<const ActionMap>(), DeviceKind::pad);
  EXPECT_EQ(pad.of("move"), Keys{"LEFT STICK"});
  EXPECT_EQ(pad.of("restart"), Keys{"Y"});
  EXPECT_EQ(pad.attacks(), Keys{"RIGHT STICK"});
}

}  // namespace
}  // namespace dungeon::test
