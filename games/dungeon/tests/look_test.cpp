#include "look/look.hpp"

#include <reprise/audio.hpp>
#include <reprise/feel.hpp>
#include <reprise/ui.hpp>

#include "look/cast/puppet.hpp"
#include "look/hud/prompts.hpp"
#include "look/staging.hpp"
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
  EXPECT_FALSE(views_of(play.game).find("Resume"));
  play.tap("pause");
  EXPECT_TRUE(views_of(play.game).find("Resume"));
}

TEST(Look, FitsTheWholeLayoutIntoAWideWindowAndTheRoomIntoAnUprightOne) {
  Play play = with_look();
  play.tap("start");
  auto& renderer = play.game.service<Renderer2D>();
  for (const IVec2 size : {IVec2(880, 660), IVec2(2560, 1080), IVec2(844, 390)}) {
    renderer.set_size(size);
    const float scale = std::min(size.x / screen_size.x, size.y / screen_size.y);
    const Vec2 margin = (Vec2(size) - screen_size * scale) / 2.f;
    EXPECT_TRUE(nearly(renderer.world_to_screen(play.world(), {}), margin, 0.01f));
    EXPECT_TRUE(nearly(renderer.world_to_screen(play.world(), screen_size), Vec2(size) - margin, 0.01f));
  }
  renderer.set_size({390, 844});
  play.step();
  EXPECT_NEAR(renderer.world_to_screen(play.world(), room_bounds.min).x, 20, 10);
  EXPECT_NEAR(renderer.world_to_screen(play.world(), room_bounds.max).x, 370, 10);
}

TEST(Look, AHitFlashesSparksSoundsAndRumblesButReducedMotionKeepsThePictureStill) {
  for (const bool calm : {false, true}) {
    Play play = with_look();
    preferences_of(play.game).reduced_motion = calm;
    play.tap("start");
    const Entity dummy = play.dummy(middle + Vec2(80, 0));
    auto& devices = play.game.service<Devices>();
    devices.handle(PadButtonEvent{0, PadButton::b, true});
    play.until([&] { return play.health(dummy) < 100; });
    EXPECT_EQ(drawn_flash(play.world(), dummy).a > 0, !calm);
    EXPECT_GT(particle_count(play.world()), 0);
    EXPECT_EQ(play.game.service<Sounds>().history().back().name, "hit");
    EXPECT_EQ(devices.take_rumbles().size(), 1U);

    play.world().despawn(dummy);
    play.walk_through(Side::up);
    EXPECT_EQ(staging_of(play.game.view()).slide_left() > 0, !calm);
    EXPECT_EQ(staging_of(play.game.view()).clock > 0, !calm);
  }
}

TEST(Sound, EachPartOfARunHasItsSongAndEveryOneIsHeardWithoutAWarning) {
  Play play = with_look();
  const Sounds& sounds = play.game.service<Sounds>();
  std::vector<std::string> songs;
  assets_of(play.game).on_warning([](const std::string& warning) { ADD_FAILURE() << warning; });
  play.bot_until([&] {
    if (songs.empty() || songs.back() != sounds.current_music()) {
      songs.push_back(sounds.current_music());
    }
    return play.phase() == Phase::won;
  });
  EXPECT_THAT(songs, testing::ElementsAre("", "gatehouse", "halls", "cinder_king", "gatehouse"));
  for (const char* song : {"gatehouse", "halls", "cinder_king"}) {
    Play listener = with_look();
    listener.world().enable_system("choose_music", false);
    listener.game.start().service<Sounds>().music(song);
    const Sound heard = record_sound(listener.game, 1.5);
    EXPECT_GT(std::ranges::max(heard.samples), 0.05f) << song;
  }
}

TEST(Prompts, NameWhateverThePlayerHasBoundOnTheDeviceInUse) {
  Play play;
  auto& devices = play.game.service<Devices>();
  devices.bindings().set({"swap", DeviceFamily::keyboard}, {PhysicalInput::key("Backspace")});
  const Prompts prompts(devices);
  EXPECT_EQ(prompts.of("swap"), Keys{"Backspace"});
  EXPECT_EQ(prompts.attacks(), (Keys{"Up", "Left", "Down", "Right"}));
  EXPECT_EQ(prompts.invitation(), Keys{});
  devices.handle(PadButtonEvent{0, PadButton::a, true});
  EXPECT_EQ(prompts.of("move"), Keys{"Left stick"});
  EXPECT_EQ(prompts.attacks(), Keys{"Right stick"});
  EXPECT_EQ(prompts.invitation(), Keys{"J"});
}

}  // namespace
}  // namespace dungeon::test
