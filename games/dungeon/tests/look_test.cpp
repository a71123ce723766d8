#include "look/look.hpp"

#include <map>
#include <optional>
#include <set>
#include <vector>

#include <reprise/audio.hpp>
#include <reprise/feel.hpp>
#include <reprise/ui.hpp>

#include "look/cast/puppet.hpp"
#include "look/hud/prompts.hpp"
#include "look/paint.hpp"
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

/// The rounded boxes of the next frame, in the order that they are drawn.
std::vector<Instance> boxes_drawn(Play& play) {
  play.step();
  std::vector<Instance> boxes;
  for (const Batch& batch : play.game.service<Renderer2D>().frame().batches) {
    for (const Instance& each : batch.instances) {
      if (each.kind == Instance::Kind::box) boxes.push_back(each);
    }
  }
  return boxes;
}

/// The coloured part of the health bar that is this high.
std::optional<Instance> bar_drawn(Play& play, float height) {
  for (const Instance& box : boxes_drawn(play)) {
    if (box.shape.y == height / 2 && box.shape.z == 3 && (box.flags & Instance::linear_gradient) != 0) return box;
  }
  return std::nullopt;
}

/// How bright each of the minimap's rooms is, by how many cells it lies from the middle of the panel.
std::map<std::pair<int, int>, int> minimap_drawn(Play& play) {
  std::map<std::pair<int, int>, int> rooms;
  std::optional<Vec2> centre;
  for (const Instance& box : boxes_drawn(play)) {
    if (box.half_size() == Vec2(58)) centre = box.transform.origin;
    if (!centre || box.shape.x != box.shape.y || box.shape.x < 6 || box.shape.z != 3) continue;
    const Vec2 cells = (box.transform.origin - *centre) / 16.f;
    EXPECT_TRUE(nearly(cells, round(cells), 0.01f));
    rooms[{std::lround(cells.x), std::lround(cells.y)}] = box.fill.r + box.fill.g + box.fill.b;
  }
  return rooms;
}

TEST(Hud, TheMinimapIsCentredOnTheRoomAndDarkWhereNobodyHasBeen) {
  Play play = with_look();
  play.tap("start");
  for (const bool moved : {false, true}) {
    if (moved) play.walk_through(go_next_to(play.world(), RoomKind::boss));
    play.put(play.hero(), middle);
    const auto drawn = minimap_drawn(play);
    std::size_t in_reach = 0;
    std::set<int> seen, unseen;
    for (const Room& room : play.floor().rooms) {
      const IVec2 apart = room.cell - play.floor().here().cell;
      if (std::abs(apart.x) > 3 || std::abs(apart.y) > 3) continue;
      ++in_reach;
      ASSERT_TRUE(drawn.contains({apart.x, apart.y}));
      if (apart != IVec2(0)) (room.visited ? seen : unseen).insert(drawn.at({apart.x, apart.y}));
    }
    EXPECT_EQ(drawn.size(), in_reach);
    ASSERT_EQ(unseen.size(), 1U);
    EXPECT_LT(*unseen.begin(), drawn.at({0, 0}) / 2);
    if (!moved) continue;
    ASSERT_EQ(seen.size(), 1U);
    EXPECT_LT(*unseen.begin(), *seen.begin());
    EXPECT_LT(*seen.begin(), drawn.at({0, 0}));
  }
}

TEST(Hud, TheHealthBarTurnsGoldAtAHalfAndRedAtAQuarter) {
  Play play = with_look();
  play.tap("start");
  for (const auto& [points, color] : {std::pair(100, palette::mint),
                                      {51, palette::mint},
                                      {50, palette::gold},
                                      {26, palette::gold},
                                      {25, palette::blood}}) {
    play.world().get<Health>(play.hero()) = {points, 100};
    const Instance bar = bar_drawn(play, 14).value_or(Instance{});
    EXPECT_EQ(bar.fill, shade(color, 0.3f)) << points;
    EXPECT_NEAR(2 * bar.shape.x, 1.4f * points, 0.01f);
  }
}

TEST(Hud, TheBossHasABarInHisLairWhichShortensAsHeIsHurt) {
  Play play = with_look();
  play.tap("start");
  EXPECT_FALSE(bar_drawn(play, 10));
  play.walk_through(go_next_to(play.world(), RoomKind::boss));
  const auto width = [&] { return 2 * bar_drawn(play, 10).value_or(Instance{}).shape.x; };
  EXPECT_NEAR(width(), 280, 0.01f);
  const Entity boss = play.world().query<const Boss>().first();
  play.bot_until([&] { return play.world().get<Health>(boss).share() < 1; });
  const float hurt = width();
  EXPECT_LT(hurt, 280);
  EXPECT_NEAR(hurt, 280 * play.world().get<Health>(boss).share(), 0.01f);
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
