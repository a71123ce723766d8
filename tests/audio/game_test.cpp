#include <atomic>
#include <thread>

#include <reprise/import.hpp>

#include "heard.hpp"
#include "sound_files.hpp"

namespace {
thread_local long heap_calls = 0;
}

// The sanitizers bring an allocator of their own.
#ifndef REPRISE_SANITIZED
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void* __libc_malloc(std::size_t size);
extern "C" void __libc_free(void* memory);

extern "C" void* malloc(std::size_t size) {
  ++heap_calls;
  return __libc_malloc(size);
}

extern "C" void free(void* memory) {
  ++heap_calls;
  __libc_free(memory);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
#endif

namespace reprise::test {
namespace {

std::string played(const Studio& studio) { return listed(studio.sounds().history(), &PlayedSound::name); }

void ring_on_third_tick(World& world) {
  if (world.time().tick != 3) return;
  const Entity bell = world.spawn(Transform::at(5, 0));
  play_sound(world, "coin", {.bus = Bus::ui, .volume = 0.5f, .pitch = 2, .pitch_variation = 0, .at = bell});
  world.despawn(bell);
}

TEST(Rules, ASoundFiresOnceWhenTicksRunAgainAndLeavesTheHashAlone) {
  Studio studio(false);
  Game deaf;
  studio.game.system("ring", Stage::fixed, ring_on_third_tick);
  deaf.system("ring", Stage::fixed, ring_on_third_tick);
  const Snapshot start = studio.game.start().snapshot();
  Game fork = studio.game.fork();
  studio.game.step(5);
  studio.game.restore(start);
  studio.game.step(5);
  deaf.step(5);
  fork.step(5);
  EXPECT_EQ(studio.game.hash(), deaf.hash());
  EXPECT_EQ(fork.hash(), deaf.hash());

  ASSERT_EQ(played(studio), "coin");
  const PlayedSound& coin = studio.sounds().history()[0];
  EXPECT_TRUE(coin.bus == Bus::ui && coin.volume == 0.5f && coin.pitch == 2 && coin.tick == 3);
  EXPECT_GT(coin.pan, 0.3f);
}

TEST(Rules, SeekingIsSilent) {
  Studio studio;
  studio.game.system("ring", Stage::fixed, ring_on_third_tick);
  const Outbox::Mute seeking = studio.game.outbox().mute();
  EXPECT_EQ(studio.hear(0.2).left.peak(), 0);
  EXPECT_TRUE(studio.sounds().history().empty());
}

TEST(Rules, StartMusicAndAmbienceDuckAndStopLoops) {
  Studio studio;
  studio.game.scene([](World& world) {
    play_music(world, "low", {.volume = 0.5f});
    play_ambience(world, "chill", {.volume = 0});
    duck_bus(world, Bus::music, {.to = 0.5f, .hold_seconds = 5});
    play_sound(world, "high", {.loop = true});
  });
  EXPECT_NEAR(studio.settled().left.level(500), 0.5, 0.001);
  stop_sound(studio.game.world(), "high");
  EXPECT_NEAR(studio.settled().left.peak(), 0.125, 0.001);
  EXPECT_EQ(studio.sounds().current_ambience(), "chill");
}

TEST(Rules, CanNotTakeSounds) {
  Studio studio;
  EXPECT_THAT([&] { studio.game.system("ring", Stage::fixed, [](Sounds&) {}); }, refuses_with("'ring'", "play_sound"));
}

TEST(Output, BeforeItOpensEffectsAreOnlyNotedAndMusicWaits) {
  Studio studio(false);
  studio.assets().add("boom", {.type = "sound", .path = "boom.wav"});
  EXPECT_FALSE(studio.sounds().play("explosion"));
  studio.sounds().play("boom");
  studio.sounds().music("low");
  studio.game.step(3);
  EXPECT_EQ(played(studio), "explosion, boom");
  EXPECT_THAT(studio.assets().files(), testing::IsEmpty());
  const Ear heard = studio.settled().left;
  EXPECT_NEAR(heard.level(200), 0.5, 0.001);
  EXPECT_NEAR(heard.power(), 0.125, 0.0001);
  EXPECT_THAT(studio.warnings, testing::IsEmpty());

  for (int count = 0; count < 300; ++count) studio.sounds().play("tick");
  EXPECT_EQ(studio.sounds().history().size(), Sounds::history_length);
}

TEST(Output, WhatCanNotBePlayedWarnsOnceAndIsSilent) {
  Studio studio;
  studio.assets().provide("endless", SoundRecipe{{{.seconds = 1000}}});
  studio.assets().provide("tune", Song{.tracks = {{.pattern = "C3 Q"}}});
  studio.assets().provide("surround", Sound{.channels = 6});
  for (int count = 0; count < 3; ++count) {
    for (const char* name : {"cion {}", "endless", "surround"}) EXPECT_FALSE(studio.sounds().play(name));
    studio.sounds().music("tune");
  }
  EXPECT_EQ(studio.hear(0.1).left.peak(), 0);
  ASSERT_EQ(studio.warnings.size(), 4U);
  EXPECT_THAT(studio.warnings[0], mentions("no sound 'cion {}'", "coin"));
  EXPECT_THAT(studio.warnings[1], mentions("'endless'", "Tone 1"));
  EXPECT_THAT(studio.warnings[2], mentions("'surround'", "6 channels"));
  EXPECT_THAT(studio.warnings[3], mentions("'tune'", "Track 1, step 2"));
}

TEST(Output, GivesTheSameWhateverTheSizeOfTheHostsBuffer) {
  const auto mixed = [](std::size_t piece) {
    Studio studio;
    studio.sounds().music("action");
    studio.sounds().play("hit");
    std::vector<float> samples(18'000);
    for (std::size_t at = 0; at < samples.size(); at += piece)
      studio.game.service<SoundOutput>().mix({&samples[at], piece});
    return samples;
  };
  EXPECT_TRUE(mixed(6) == mixed(9000));
}

TEST(Output, TheAudioThreadNeverAllocatesOrFreesWhileTheGameChangesEverything) {
  Studio studio;
  studio.game.use(Import{});
  const Bytes ogg = file_of(sine(300, 0.1), SF_FORMAT_OGG | SF_FORMAT_VORBIS);
  studio.assets().provide("streamed", Sound{.ogg = ogg});
  std::atomic<bool> finished = false;
  std::atomic<int> buffers = 0;
  long calls = -1;
  float peak = 0;
  std::thread device([&, mix = studio.game.service<SoundOutput>().mix] {
    float buffer[512];
    const long before = heap_calls;
    for (; !finished; ++buffers) {
      mix(buffer);
      for (const float sample : buffer) peak = std::max(peak, std::abs(sample));
    }
    calls = heap_calls - before;
  });
  Random random(1);
  SoundHandle last;
  for (int frame = 0; frame < 600 || buffers < 600; ++frame) {
    studio.assets().provide("low", sine(200, 0.01));
    studio.sounds().play("low", {.loop = random.chance(0.2f)});
    studio.sounds().stop(last, random.next());
    last = studio.sounds().play(random.pick(built_in_effects()), {.at = {random.between(-9, 9), 0}});
    studio.sounds().set_pitch(last, random.between(0.1f, 5));
    if (frame % 50 == 0) studio.sounds().music(random.pick(built_in_songs()), {.intensity = random.next()});
    studio.sounds().ambience("streamed");
    studio.game.step();
  }
  finished = true;
  device.join();
  EXPECT_EQ(calls, 0);
  EXPECT_NEAR(peak, 0.97, 0.001);
  EXPECT_THAT(studio.warnings, testing::IsEmpty());
}

TEST(Rules, TheirCallsAlsoWorkFromPresentation) {
  Studio studio;
  studio.game.system("ring", Stage::update, [](View& view, const Time& time) {
    if (time.tick != 1) return;
    play_sound(view, "high", {.at = view.spawn(Transform::at(-3, 0)), .loop = true});
    play_music(view, "low");
    duck_bus(view, Bus::music, {.to = 0.5f, .hold_seconds = 5});
  });
  const Stereo heard = studio.settled();
  EXPECT_NEAR(heard.left.level(200), 0.25, 0.001);
  EXPECT_GT(heard.left.level(500), heard.right.level(500) + 0.01);
  stop_sound(studio.game.view(), "high");
  EXPECT_NEAR(studio.settled().left.level(500), 0, 0.001);
}

TEST(Rules, APanThatIsNoNumberIsTheMiddle) {
  Studio studio(false);
  studio.game.scene([](World& world) { play_sound(world, "coin", {.pan = std::nanf("")}); });
  studio.game.step();
  EXPECT_EQ(studio.sounds().history().at(0).pan, 0);
}

TEST(Output, PresentationWithoutTheModuleSaysWhatToType) {
  Game taking, calling;
  taking.system("ring", Stage::update, [](Sounds&) {});
  calling.system("ring", Stage::update, [](View& view) { play_sound(view, "coin"); });
  for (Game* game : {&taking, &calling}) EXPECT_THAT([&] { game->step(); }, refuses_with("use(Audio{})"));
}

}  // namespace
}  // namespace reprise::test
