// What 2D and 3D games share, over a 3D one: tags, menus, sound and posters.

#include <reprise/app/poster.hpp>
#include <reprise/audio.hpp>
#include <reprise/content/sound_output.hpp>
#include <reprise/content/surroundings.hpp>
#include <reprise/screens.hpp>
#include <reprise/ui.hpp>

#include "feel3d/arena.hpp"

namespace reprise::test {
namespace {

struct Over3D : testing::Test, Arena3D {
  Over3D() : Arena3D(Actions{}, UI{}) { game.service<Devices>().set_screen({.size = {720, 720}}); }
};

TEST_F(Over3D, ABarSitsOverItsEntityAtOneSizeAndHidesBehindTheCamera) {
  const Entity foe = world.spawn(Transform::at(2, 0, 0), HealthBar{.color = pure_red, .lift = 1, .always = true});
  const Drawing close = over(pure_red).at(0);
  EXPECT_NEAR(close.center.x, 360 + 2 * 72, 1);
  teleport(world, foe, Vec3(2, 0, -5));
  const Drawing distant = over(pure_red).at(0);
  EXPECT_NEAR(distant.center.x, 360 + 2 * 36, 1);
  EXPECT_NEAR(distant.center.y - close.center.y, 72 - 36, 1);
  EXPECT_TRUE(nearly(distant.box.size(), close.box.size(), 0.01f));
  teleport(world, foe, Vec3(0, 0, 9));
  EXPECT_TRUE(over(pure_red).empty());
}

TEST_F(Over3D, ANameFollowsTheCameraRoundAndMayBeInTheView) {
  const Color accent = UiTheme{}.colors.accent;
  game.view().spawn(Transform::at(-5, 0, 5), NameTag{.text = "Ada", .you = true});
  EXPECT_TRUE(over(accent).empty());
  game.view().get<Transform>(camera).rotation = rotation_about({0, 1, 0}, pi / 2);
  EXPECT_NEAR(over(accent).at(0).center.x, 360, 1);
}

TEST_F(Over3D, AWallHidesABarAndANameUnlessTheyShowThroughIt) {
  const auto wall_at_once = [](const World&, const Surroundings::Sweep&) { return 0.f; };
  game.provide<const Surroundings>(Surroundings{.clear_distance = wall_at_once});
  const Color accent = UiTheme{}.colors.accent;
  const Entity foe =
      world.spawn(Transform{}, HealthBar{.color = pure_red, .always = true}, NameTag{.text = "Ada", .you = true});
  EXPECT_TRUE(over(pure_red).empty() && over(accent).empty());
  world.get<HealthBar>(foe).through_walls = world.get<NameTag>(foe).through_walls = true;
  EXPECT_FALSE(over(pure_red).empty() || over(accent).empty());
}

TEST_F(Over3D, AMarkerPointsFromTheEdgeThatItsEntityLiesBeyondEvenFromBehind) {
  const Entity goal = world.spawn(Transform{}, Marker{.color = pure_red});
  const std::pair<Vec3, Vec2> cases[] = {{{30, 0, 0}, {1, 0}},  {{3, 0, 20}, {1, 0}}, {{-3, 0, 20}, {-1, 0}},
                                         {{0, 4, 20}, {0, -1}}, {{0, 0, 20}, {0, 1}}, {{-9, 0, 5}, {-1, 0}}};
  for (const auto& [place, way] : cases) {
    teleport(world, goal, place);
    const std::vector<Drawing> parts = over(pure_red);
    ASSERT_EQ(parts.size(), 2u) << place.x << " " << place.z;
    const Vec2 arrow = parts[0].center, disc = parts[1].center;
    EXPECT_GT(dot(disc - 360.f, way), 250) << place.x << " " << place.z;
    EXPECT_GT(dot(direction(arrow - disc), way), 0.9f) << place.x << " " << place.z;
  }
}

TEST(Screens3D, EscapePausesAndTheMenuLiesOverThePicture) {
  Arena3D arena(Actions{}, UI{}, Timing{}, Screens{}, Feel3D{});
  arena.game.step(2);
  for (const bool down : {true, false}) arena.game.service<Devices>().handle(KeyEvent{key_named("Escape"), down});
  arena.game.step(20);
  EXPECT_EQ(arena.world.time().scale, 0);
  EXPECT_TRUE(views_of(arena.game).find("Resume"));
  const Frame& frame = arena.renderer().frame();
  EXPECT_NE(frame.views.front().scene, nullptr);
  EXPECT_GT(frame.views.back().batch_count, 0u);
}

/// The loudest sample in each ear.
Vec2 loudness_in(Game& game) {
  record_sound(game, 0.15);
  const Sound heard = record_sound(game, 0.05);
  Vec2 peak{};
  for (std::size_t at = 0; at < heard.samples.size(); ++at) {
    float& ear = at % 2 == 0 ? peak.x : peak.y;
    ear = std::max(ear, abs(heard.samples[at]));
  }
  return peak;
}

TEST(Sound3D, IsHeardFromTheLowestActiveCameraOfTheWorldOrItsView) {
  Arena3D arena(Audio{});
  Game& game = arena.game;
  game.service<SoundOutput>().open();
  assets_of(game).provide("hum", Sound{.samples = std::vector<float>(480, 0.5f)});
  game.service<Sounds>().play("hum", {.at = {0, 0, 2}, .loop = true});
  EXPECT_TRUE(nearly(loudness_in(game), Vec2(0.5f), 0.01f));
  game.view().get<Transform>(arena.camera).rotation = rotation_about({0, 1, 0}, pi / 2);
  const Vec2 turned = loudness_in(game);
  EXPECT_GT(turned.y, 4 * turned.x);
  const Entity other = arena.world.spawn(Transform::at(0, 0, 18), Camera3D{.order = -1});
  EXPECT_TRUE(nearly(loudness_in(game), Vec2(0.125f), 0.01f));
  arena.world.get<Camera3D>(other).active = false;
  EXPECT_TRUE(nearly(loudness_in(game), turned, 0.01f));
}

TEST(Posters3D, AStudiosCameraTakesThePlaceOfTheGames) {
  Arena3D arena;
  Studio(arena.game, {720, 720}, {}).camera({.fov = 0.5f}, looking_at({4, 2, 6}, {0, 1, 0}));
  const Scene3D& scene = arena.scene();
  EXPECT_TRUE(nearly(scene.projection.eye, Vec3(4, 2, 6)));
  EXPECT_TRUE(nearly(scene.projection.world_to_screen({0, 1, 0}).value(), Vec2(360), 0.01f));
  EXPECT_FALSE(arena.game.view().get<Camera3D>(arena.camera).active);
}

}  // namespace
}  // namespace reprise::test
