#include <reprise/import.hpp>

#include "heard.hpp"
#include "sound_files.hpp"

namespace reprise::test {
namespace {

constexpr int wav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
constexpr int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
constexpr int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
constexpr int mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;

/// 400 Hz on the left, and 1000 Hz on the right.
Sound two_tones(double seconds, int rate) {
  const Sound left = sine(400, seconds, 0.5f, rate), right = sine(1000, seconds, 0.5f, rate);
  Sound both{.frames_per_second = rate, .channels = 2};
  for (std::size_t at = 0; at < left.samples.size(); ++at)
    both.samples.insert(both.samples.end(), {left.samples[at], right.samples[at]});
  return both;
}

/// Whatever it holds, the file's name ends in .wav.
void add_file(Studio& studio, const std::string& name, const Bytes& file) {
  studio.game.use(Import{});
  studio.assets().set_reader([file](const std::string&) { return file; });
  studio.assets().add(name, {.type = "sound", .path = "my sounds/né.wav"});
}

TEST(SoundFiles, EachFormatPlaysInTuneAndWinsOverABuiltIn) {
  const std::pair<int, int> kinds[] = {{wav, 44'100},
                                       {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 11'025},
                                       {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 96'000},
                                       {SF_FORMAT_WAV | SF_FORMAT_FLOAT, 192'000},
                                       {vorbis, 22'050},
                                       {SF_FORMAT_OGG | SF_FORMAT_OPUS, 48'000},
                                       {flac, 32'000},
                                       {mp3, 44'100}};
  for (const auto& [format, rate] : kinds) {
    SCOPED_TRACE(format);
    Studio studio;
    add_file(studio, "coin", file_of(two_tones(0.4, rate), format));
    studio.sounds().play("coin");
    const Stereo heard = studio.settled();
    EXPECT_NEAR(heard.left.level(400), 0.5, 0.03);
    EXPECT_NEAR(heard.right.level(1000), 0.5, 0.03);
    EXPECT_LT(heard.right.level(400), 0.02);
    EXPECT_THAT(studio.warnings, testing::IsEmpty());
  }
}

TEST(SoundFiles, OggThatCodeProvidesNeedsImport) {
  Studio studio;
  studio.assets().provide("theme", Sound{.ogg = file_of(sine(400, 0.1), vorbis)});
  studio.sounds().play("theme");
  EXPECT_THAT(studio.warnings, testing::ElementsAre(testing::HasSubstr("game.use(Import{})")));
}

TEST(SoundFiles, ALongOneIsStreamedAsOggAndLoopsWithNoGap) {
  for (const Bytes& file : {file_of(two_tones(10.5, 8'000), vorbis), wav_of(sine(400, 10.5, 0.5f, 8'000))}) {
    Studio studio;
    add_file(studio, "theme", file);
    studio.sounds().music("theme");
    const Ear heard = studio.hear(11).left;
    EXPECT_NEAR(heard.part(10, 11).level(400), 0.5, 0.02);
    EXPECT_LT(heard.part(0.1, 11).click(), 0.02);
    const auto& sound = studio.assets().get<Sound>("theme");
    EXPECT_TRUE(sound.samples.empty());
    EXPECT_LT(sound.ogg.size(), 60'000U);
    EXPECT_EQ(sound.ogg == file, file[0] == 'O');
  }
}

TEST(SoundFiles, TheOldMusicPlaysOnWhileTheNewOneLoads) {
  Studio studio;
  std::function<void()> job;
  studio.assets().set_worker([&](std::function<void()> queued) { job = std::move(queued); });
  add_file(studio, "theme", wav_of(sine(400, 0.1)));
  studio.sounds().music("low");
  studio.sounds().music("theme", {.fade_seconds = 0.1f});
  EXPECT_NEAR(studio.settled().left.level(200), 0.5, 0.001);
  job();
  studio.assets().take_in();
  EXPECT_NEAR(studio.settled().left.level(400), 0.5, 0.001);
}

TEST(SoundFiles, APictureWithABuiltInsNameDoesNotHideIt) {
  Studio studio;
  studio.assets().provide("coin", Image(4, 4, "#fc0"));
  EXPECT_TRUE(studio.sounds().play("coin"));
}

TEST(SoundFiles, ABadOneWarnsOnceNamingTheFileAndTheCause) {
  std::vector<std::pair<Bytes, std::string>> files{
      {{}, "empty"},
      {Bytes(300, 'a'), "isn't a WAV"},
      {wav_of({}), "no sound"},
      {wav_of({.channels = 6, .samples = std::vector<float>(60)}), "6 channels"}};
  for (const int format : {wav, vorbis, flac, mp3}) {
    Bytes file = file_of(two_tones(3, 22'050), format);
    file.resize(file.size() * 8 / 10);
    files.emplace_back(file, "damaged");
    file.resize(20);
    files.emplace_back(file, "damaged");
  }
  for (const auto& [file, cause] : files) {
    SCOPED_TRACE(file.size());
    Studio studio;
    add_file(studio, "boom", file);
    EXPECT_FALSE(studio.sounds().play("boom"));
    EXPECT_FALSE(studio.sounds().play("boom"));
    ASSERT_EQ(studio.warnings.size(), 1U);
    EXPECT_THAT(studio.warnings[0], mentions("'boom'", "my sounds/né.wav", cause));
  }
}

/// What playing a mono WAV file of silence warns of.
std::vector<std::string> warnings_for(int rate, std::size_t frames) {
  Studio studio;
  add_file(studio, "hum", wav_of({.frames_per_second = rate, .samples = std::vector<float>(frames)}));
  const bool plays = static_cast<bool>(studio.sounds().play("hum"));
  EXPECT_EQ(plays, studio.warnings.empty());
  if (plays) {
    EXPECT_EQ(studio.assets().find<Sound>("hum")->samples.size(), frames);
  }
  return studio.warnings;
}

TEST(SoundFiles, EachRateWithinTheLimitsPlaysAndOnePastThemIsRefused) {
  for (const int rate : {1'000, 384'000}) EXPECT_THAT(warnings_for(rate, 100), testing::IsEmpty());
  for (const int rate : {999, 384'001})
    EXPECT_THAT(warnings_for(rate, 100), testing::ElementsAre(mentions("né.wav", "1000 to 384000 Hz")));
}

TEST(DISABLED_LimitsOfSoundFiles, OneOfAnHourPlaysAndALongerOneIsRefused) {
  EXPECT_THAT(warnings_for(1'000, 3'600'000), testing::IsEmpty());
  EXPECT_THAT(warnings_for(1'000, 3'600'001), testing::ElementsAre(mentions("né.wav", "over an hour", "Cut it")));
}

}  // namespace
}  // namespace reprise::test
