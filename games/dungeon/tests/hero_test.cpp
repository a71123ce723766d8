#include "play.hpp"

namespace dungeon::test {
namespace {

TEST(Hero, BeginsWithSixHealthAndThePistol) {
  Play play = Play::started();
  EXPECT_EQ(play.health(play.hero()), 6);
  EXPECT_EQ(play.world().get<Arms>(play.hero()).weapon, Weapon::pistol);
}

TEST(Hero, WalksAsFastDiagonallyAsStraight) {
  for (const Vec2 keys : {Vec2(1, 0), Vec2(0, -1), Vec2(-1, 1)}) {
    Play play = Play::started();
    play.controls().set_axis("move", keys);
    play.step(20);
    EXPECT_TRUE(nearly(play.at(play.hero()), middle + direction(keys) * 64.f, 0.01f));
  }
}

TEST(Hero, SlidesAlongWallsIntoTheCorner) {
  Play play = Play::started();
  play.put(play.hero(), {200, 230});
  play.controls().set_axis("move", {-1, -1});
  play.step(60);
  EXPECT_EQ(play.at(play.hero()), Vec2(154 + 13, 124 + 13));
}

TEST(Hero, IsInvulnerableForASecondAfterAWound) {
  Play play = Play::started();
  for (int crowd = 0; crowd < 3; ++crowd) play.enemy(EnemyKind::normal, middle);
  play.step();
  EXPECT_EQ(play.health(play.hero()), 5);
  EXPECT_EQ(play.until([&] { return play.health(play.hero()) < 5; }), 60);
  EXPECT_EQ(play.health(play.hero()), 4);
}

TEST(Hero, AnswersToTheKeyboardAndAGamepad) {
  Play play = Play::started();
  auto& devices = play.game.service<Devices>();
  const auto stroke = [&](DeviceEvent down, DeviceEvent up) {
    devices.handle(down);
    devices.handle(up);
    play.step(2);
  };
  const auto key = [&](const char* name) { stroke(KeyEvent{key_named(name), true}, KeyEvent{key_named(name), false}); };
  const auto weapon = [&] { return play.world().get<Arms>(play.hero()).weapon; };

  key("W");
  EXPECT_LT(play.at(play.hero()).y, middle.y);
  key("Tab");
  EXPECT_EQ(weapon(), Weapon::knife);
  key("Q");
  EXPECT_EQ(weapon(), Weapon::pistol);

  devices.handle(PadConnectionEvent{0, true});
  devices.handle(PadAxisEvent{0, PadAxis::left_x, 1});
  devices.handle(PadAxisEvent{0, PadAxis::right_y, -1});
  play.step();
  EXPECT_GT(play.at(play.hero()).x, middle.x);
  EXPECT_EQ(play.world().get<Shot>(play.world().query<const Shot>().first()).velocity, Vec2(0, -7));
  stroke(PadButtonEvent{0, PadButton::rb, true}, PadButtonEvent{0, PadButton::rb, false});
  EXPECT_EQ(weapon(), Weapon::knife);
}

}  // namespace
}  // namespace dungeon::test
