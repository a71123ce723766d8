#include <reprise/draw/camera.hpp>

#include "heard.hpp"

namespace reprise::test {
namespace {

constexpr float faintest_click = 0.003f;

TEST(Mixing, PitchVolumeAndPanAreAsAsked) {
  Studio studio;
  const SoundHandle tone = studio.sounds().play("low", {.volume = 0.5f, .pitch = 1.5f, .pan = -0.5f, .loop = true});
  const Stereo heard = studio.settled();
  EXPECT_NEAR(heard.left.hertz(), 300, 0.05);
  EXPECT_NEAR(heard.left.peak(), 0.25, 0.001);
  EXPECT_NEAR(heard.right.peak(), 0.177, 0.001);

  studio.all = {};
  studio.sounds().set_pitch(tone, 0.5f);
  studio.sounds().set_volume(tone, 1);
  EXPECT_NEAR(studio.settled().left.level(100), 0.5, 0.002);
  EXPECT_LT(studio.all.click(), faintest_click);
}

TEST(Mixing, AnyRateIsResampledCleanlyAndLoopsWithNoSeam) {
  for (const int rate : {8'000, 22'050, 44'100, 96'000}) {
    Studio studio;
    studio.assets().provide("tone", sine(1000, 0.02, 0.5f, rate));
    studio.sounds().play("tone", {.loop = true});
    const Ear heard = studio.settled().left;
    EXPECT_NEAR(heard.level(1000), 0.5, 0.005) << rate;
    EXPECT_NEAR(heard.power(), heard.level(1000) * heard.level(1000) / 2, 1e-5) << rate;
  }
}

TEST(Mixing, ASoundWaitsForItsDelayAndEnds) {
  Studio studio;
  const SoundHandle tone = studio.sounds().play("low", {.delay_seconds = 0.2f});
  const Ear heard = studio.hear(0.4).left;
  EXPECT_EQ(heard.part(0, 0.2).peak(), 0);
  EXPECT_NEAR(heard.part(0.21, 0.29).peak(), 0.5, 0.001);
  EXPECT_EQ(heard.part(0.305, 0.4).peak(), 0);
  EXPECT_FALSE(studio.sounds().playing(tone));
}

TEST(Mixing, StoppingFadesAndAnOldHandleLeavesANewSoundAlone) {
  Studio studio;
  const SoundHandle first = studio.sounds().play("low", {.loop = true});
  studio.hear(0.05);
  studio.all = {};
  studio.sounds().stop(first, 0.2f);
  const Ear fading = studio.hear(0.25).left;
  EXPECT_NEAR(fading.part(0.1, 0.105).peak(), 0.35, 0.02);
  EXPECT_EQ(fading.part(0.21, 0.25).peak(), 0);
  EXPECT_LT(studio.all.click(), faintest_click);

  const SoundHandle second = studio.sounds().play("high", {.loop = true});
  ASSERT_EQ(second.voice, first.voice);
  studio.sounds().stop(first);
  studio.sounds().set_volume(first, 0);
  studio.sounds().stop(SoundHandle{});
  EXPECT_NEAR(studio.settled().left.level(500), 0.5, 0.001);
}

TEST(Mixing, OnlyRecipesVaryTheirPitchUnasked) {
  Studio studio(false);
  for (int count = 0; count < 100; ++count) studio.sounds().play("coin");
  const auto [lowest, highest] = std::ranges::minmax(studio.sounds().history(), {}, &PlayedSound::pitch);
  EXPECT_NEAR(lowest.pitch, 0.965, 0.005);
  EXPECT_NEAR(highest.pitch, 1.035, 0.005);
  studio.sounds().play("low");
  EXPECT_EQ(studio.sounds().history().back().pitch, 1);
}

TEST(Buses, TheGamesAndThePlayersVolumesMultiplyWithNoZipperNoise) {
  const std::pair<Bus, float Preferences::*> buses[] = {{Bus::music, &Preferences::music_volume},
                                                        {Bus::ambience, &Preferences::ambience_volume},
                                                        {Bus::effects, &Preferences::effects_volume},
                                                        {Bus::ui, &Preferences::ui_volume}};
  for (const auto& [bus, slider] : buses) {
    Studio studio;
    Preferences& preferences = preferences_of(studio.game);
    studio.sounds().play("low", {.bus = bus, .loop = true});
    studio.hear(0.05);
    studio.all = {};
    studio.sounds().set_volume(bus, 0.8f);
    preferences.*slider = 0.5f;
    EXPECT_NEAR(studio.settled().left.peak(), 0.1, 0.001);
    preferences.master_volume = 0.5f;
    EXPECT_NEAR(studio.settled().left.peak(), 0.025, 0.001);
    preferences = {.music_volume = 1, .muted = true};
    EXPECT_EQ(studio.settled().left.peak(), 0);
    preferences.muted = false;
    studio.sounds().set_muted(bus == Bus::ui ? Bus::music : Bus::ui, true);
    EXPECT_NEAR(studio.settled().left.peak(), 0.4, 0.001);
    studio.sounds().set_muted(bus, true);
    EXPECT_EQ(studio.settled().left.peak(), 0);
    EXPECT_LT(studio.all.click(), faintest_click);
  }
}

TEST(Buses, ADuckDipsHoldsAndComesBackWhileTheWorldIsPaused) {
  Studio studio;
  studio.game.world().set_time_scale(0);
  studio.sounds().music("low");
  studio.hear(0.05);
  studio.sounds().duck(Bus::music,
                       {.to = 0.2f, .attack_seconds = 0.05f, .hold_seconds = 0.3f, .release_seconds = 0.2f});
  const Ear heard = studio.hear(0.8).left;
  EXPECT_NEAR(heard.part(0.2, 0.3).peak(), 0.1, 0.002);
  EXPECT_NEAR(heard.part(0.45, 0.46).peak(), 0.3, 0.07);
  EXPECT_NEAR(heard.part(0.7, 0.8).peak(), 0.5, 0.002);
  EXPECT_LT(heard.click(), faintest_click);
}

TEST(Buses, OnlyExplosionAndFanfareDuckByThemselves) {
  for (const std::string_view name : built_in_effects()) {
    Studio studio;
    studio.sounds().set_muted(Bus::effects, true);
    studio.sounds().music("low");
    studio.sounds().play(name);
    EXPECT_NEAR(studio.settled().left.peak(), name == "explosion" || name == "fanfare" ? 0.15 : 0.5, 0.002) << name;
  }
}

TEST(Limits, TheOldestOfOneSoundGivesWayWithoutAClick) {
  Studio studio;
  studio.assets().provide("swell",
                          SoundRecipe{{{.hertz = 100, .seconds = 1, .volume = 0.12f, .attack_seconds = 0.01f}}});
  std::vector<SoundHandle> handles;
  for (int count = 0; count < 20; ++count) {
    handles.push_back(studio.sounds().play("swell"));
    studio.hear(1 / 60.0);
  }
  for (int count = 0; count < 20; ++count) EXPECT_EQ(studio.sounds().playing(handles[count]), count >= 14) << count;
  EXPECT_LT(studio.all.click(), faintest_click);
}

TEST(Limits, FortyPlayAtOnceBesideTheMusicAndLoopsGoLast) {
  Studio studio;
  studio.sounds().music("high");
  std::vector<SoundHandle> handles{studio.sounds().play("low", {.volume = 0, .loop = true})};
  for (int count = 0; count < 500; ++count) {
    const std::string name = fmt::format("tone {}", count % 10);
    if (count < 10) studio.assets().provide(name, sine(200, 0.5, 0.01f));
    handles.push_back(studio.sounds().play(name));
  }
  const Ear heard = studio.settled().left;
  EXPECT_EQ(std::ranges::count_if(handles, [&](SoundHandle each) { return studio.sounds().playing(each); }), 40);
  EXPECT_TRUE(studio.sounds().playing(handles.front()) && studio.sounds().playing(handles.back()));
  EXPECT_NEAR(heard.level(200), 0.39, 0.002);
  EXPECT_NEAR(heard.level(500), 0.5, 0.002);
}

TEST(Limits, TheLimiterTurnsDownAPileUpWithoutFlatteningIt) {
  Studio studio;
  for (int count = 0; count < 6; ++count) studio.sounds().play("low", {.volume = 4, .loop = true});
  const Ear heard = studio.settled().left;
  EXPECT_NEAR(studio.all.peak(), 0.97, 0.001);
  EXPECT_NEAR(heard.power(), heard.level(200) * heard.level(200) / 2, 1e-4);
  studio.sounds().stop("low");
  studio.sounds().play("high", {.loop = true});
  studio.hear(1.2);
  EXPECT_NEAR(studio.settled().left.peak(), 0.5, 0.002);
}

TEST(Limits, NumbersThatMakeNoSenseSpoilNothing) {
  Studio studio;
  const float nan = std::nanf("");
  studio.assets().provide("broken", Sound{.samples = {nan, INFINITY}});
  studio.assets().provide("empty", Sound{});
  studio.sounds().play("broken");
  studio.sounds().play("empty", {.loop = true});
  studio.sounds().play("high", {.volume = nan, .pitch = nan, .pan = nan, .range = nan, .delay_seconds = nan});
  studio.sounds().play("high", {.at = {nan, 0}});
  studio.sounds().play("low", {.loop = true});
  EXPECT_NEAR(studio.settled().left.peak(), 0.5, 0.001);
}

TEST(Places, TheActiveCameraOfTheLowestOrderListens) {
  Studio studio;
  World& world = studio.game.world();
  world.spawn(Transform::at(500, 0), Camera2D{.order = -5, .active = false});
  world.spawn(Transform::at(-500, 0), Camera2D{.order = 2});
  world.view().spawn(Transform::at(100, 0), Camera2D{.order = 1});
  studio.sounds().play("low", {.at = {96, 0}, .loop = true});
  studio.sounds().play("high", {.at = {115, 0}, .loop = true});
  const Stereo heard = studio.settled();
  EXPECT_NEAR(heard.left.level(200), 0.5, 0.002);
  EXPECT_LT(heard.right.level(200), 0.45);
  EXPECT_NEAR(heard.right.level(500), 0.28, 0.02);
  EXPECT_LT(heard.left.level(500), 0.12);

  EXPECT_FALSE(studio.sounds().play("coin", {.at = {130, 0}}));
  EXPECT_FALSE(studio.sounds().play("coin", {.at = {104, 0}, .range = 3}));
  EXPECT_TRUE(studio.sounds().play("coin", {.at = {130, 0}, .range = 50}));
  EXPECT_EQ(studio.sounds().history().size(), 3U);
}

TEST(Places, ALoopFollowsItsEntityAndEndsWithIt) {
  Studio studio;
  World& world = studio.game.world();
  const Entity cart = world.spawn(Transform::at(-100, 0));
  const Entity wheel = world.spawn(Transform::at(1, 0), ChildOf{cart});
  play_sound(world, "low", {.at = wheel, .follow = true, .loop = true});
  EXPECT_EQ(studio.settled().left.peak(), 0);
  world.get<Transform>(cart).position.x = -1;
  EXPECT_NEAR(studio.settled().right.peak(), 0.5, 0.001);
  world.get<Transform>(cart).position.x = 4;
  EXPECT_NEAR(studio.settled().left.peak(), 0.39, 0.01);
  world.despawn(cart);
  EXPECT_EQ(studio.settled().right.peak(), 0);
  EXPECT_LT(studio.all.click(), faintest_click);
}

TEST(Places, AListenerIn3DTurnsAndHearsDistance) {
  Studio studio(true, {.space = Space::world3d});
  studio.sounds().play("low", {.at = {0, 0, -8}, .loop = true});
  const Stereo ahead = studio.settled();
  EXPECT_NEAR(ahead.left.peak(), 0.25, 0.001);
  EXPECT_NEAR(ahead.right.peak(), 0.25, 0.001);
  studio.sounds().set_listener(Listener{{0, 0, -5}, rotation_about({0, 1, 0}, pi / 2)});
  const Stereo to_the_right = studio.settled();
  EXPECT_NEAR(to_the_right.right.peak(), 0.5, 0.001);
  EXPECT_LT(to_the_right.left.peak(), 0.1);
  EXPECT_FALSE(studio.sounds().play("coin", {.at = {0, 41, -5}}));
}

}  // namespace
}  // namespace reprise::test
