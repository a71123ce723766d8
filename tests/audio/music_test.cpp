#include <numeric>

#include "heard.hpp"

namespace reprise::test {
namespace {

#ifdef REPRISE_SANITIZED
constexpr double longest_listen_seconds = 4;
#else
constexpr double longest_listen_seconds = 60;
#endif

Song song_with(const std::string& pattern, Instrument instrument = Instrument::sub) {
  return {.beats_per_minute = 60, .steps_per_beat = 1, .tracks = {{.instrument = instrument, .pattern = pattern}}};
}

std::string spelled(const std::vector<NoteEvent>& events) {
  return listed(events, [](const NoteEvent& each) {
    return fmt::format("{}@{}+{}", each.note, each.start_seconds, each.seconds);
  });
}

TEST(Sequencer, ReadsNotesRestsHoldsChordsAndLengths) {
  const Sequencer sequencer(song_with("C3 . E3 - |\r\n\tF#4+Bb2:2 - .:2 -"));
  EXPECT_EQ(sequencer.seconds(), 10);
  EXPECT_EQ(spelled(sequencer.events(0, 10)), "48@0+1, 52@2+2, 66@4+3, 46@4+3");
  EXPECT_EQ(spelled(sequencer.events(4.5, 12)), "48@10+1");
}

TEST(Sequencer, SwingsRepeatsEachTrackAndLeavesOutLayers) {
  Song song = song_with("A4 B4");
  song.swing = 0.25f;
  song.tracks.push_back({.instrument = Instrument::kick, .pattern = "x . o", .least_intensity = 0.5f});
  EXPECT_EQ(spelled(Sequencer(song).events(1, 4, 0.4f)), "71@1.25+0.75, 69@2+1.25, 71@3.25+0.75");
  EXPECT_EQ(spelled(Sequencer(song).events(2, 4, 0.5f)), "69@2+1.25, 0@2+1.25, 71@3.25+0.75, 0@3.25+0.75");
}

TEST(Sequencer, SpansThatMeetGiveEachNoteOnce) {
  const Sequencer sequencer(*built_in_song("chill"));
  std::vector<NoteEvent> pieces;
  for (int piece = 0; piece < 600; ++piece) sequencer.append_events(piece / 60.0, (piece + 1) / 60.0, 1, pieces);
  EXPECT_EQ(spelled(pieces), spelled(sequencer.events(0, 10)));
}

TEST(Sequencer, AMistakeNamesItsPlace) {
  const auto refusal = [](const Song& song) -> std::string {
    try {
      return spelled(Sequencer(song).events(0, 1));
    } catch (const BadInput& error) {
      return error.what();
    }
  };
  EXPECT_THAT(refusal(song_with("C3:2 H3")), mentions("Track 1, step 3 (character 6)", "'H3'", "such as C3"));
  for (const char* word :
       {"C", "C9", "c3", "C33", "C#", "_3", "C3+", "x", "C#b3", "C3:0", "C3:", ":2", "C3:99999999999", "-"}) {
    EXPECT_THAT(refusal(song_with(word)), mentions("step 1", word));
  }
  EXPECT_THAT(refusal(song_with("x C3", Instrument::hat)), mentions("step 2", "A drum"));
  EXPECT_THAT(refusal(song_with(" | ")), mentions("empty"));
  EXPECT_THAT(refusal(song_with(".:16384 C3")), mentions("16384 steps"));
  EXPECT_THAT(refusal({.beats_per_minute = 0}), mentions("beats_per_minute"));
}

TEST(Music, NotesAreInTuneAndOnTime) {
  Studio studio;
  studio.assets().provide("tune", song_with("A3 . E4 ."));
  studio.sounds().music("tune", {.loop = false});
  const Ear heard = studio.hear(4.5).left;
  EXPECT_NEAR(heard.part(0.1, 0.9).hertz(), 220, 0.1);
  EXPECT_EQ(heard.part(1.01, 2).peak(), 0);
  EXPECT_GT(heard.part(2.005, 2.02).peak(), 0.1);
  EXPECT_NEAR(heard.part(2.1, 2.9).hertz(), 329.63, 0.1);
  EXPECT_EQ(heard.part(3.01, 4.5).peak(), 0);
  EXPECT_LT(heard.click(), 0.01);
}

TEST(Music, ALayerFadesInAndOutWithTheIntensity) {
  Studio studio;
  Song song = song_with("A2");
  song.tracks.push_back({.instrument = Instrument::flute, .pattern = "C5", .least_intensity = 0.7f});
  studio.assets().provide("tune", song);
  studio.sounds().music("tune", {.intensity = 0.5f});
  EXPECT_LT(studio.hear(1).left.level(523.25), 0.001);
  studio.sounds().set_intensity(0.9f);
  const Ear rising = studio.hear(1).left;
  EXPECT_LT(rising.part(0.05, 0.15).level(523.25), 0.03);
  EXPECT_GT(rising.part(0.7, 0.8).level(523.25), 0.06);
  studio.sounds().set_intensity(0);
  EXPECT_LT(studio.hear(1).left.part(0.7, 0.9).level(523.25), 0.001);
}

TEST(Music, CrossfadesAtEvenPowerThoughItIsAskedForEachFrame) {
  Studio studio;
  studio.game.system("music", Stage::update,
                     [](Sounds& sounds, const Time& time) { sounds.music(time.tick <= 30 ? "low" : "high"); });
  const Ear heard = studio.hear(2).left.part(0.1, 2);
  EXPECT_NEAR(heard.part(0, 0.4).level(200), 0.5, 0.001);
  EXPECT_NEAR(heard.part(0.85, 0.95).level(200), 0.354, 0.01);
  EXPECT_NEAR(heard.part(1.5, 1.9).level(500), 0.5, 0.001);
  for (int tenth = 0; tenth < 19; ++tenth)
    EXPECT_NEAR(heard.part(tenth * 0.1, tenth * 0.1 + 0.1).power(), 0.125, 0.001);
  EXPECT_LT(heard.click(), 0.004);
}

TEST(Music, AmbiencePlaysBesideItAndEachStopsAlone) {
  Studio studio;
  studio.sounds().music("low", {.volume = 0.5f});
  studio.sounds().ambience("high", {.fade_seconds = 0.1f});
  const Ear both = studio.settled().left;
  EXPECT_NEAR(both.level(200), 0.25, 0.001);
  EXPECT_NEAR(both.level(500), 0.5, 0.001);
  studio.sounds().stop_music(0.1f);
  EXPECT_NEAR(studio.settled().left.power(), 0.125, 0.001);
  EXPECT_EQ(studio.sounds().current_music(), "");
}

TEST(Music, ChangingItEveryFrameLeavesRoomForEffects) {
  Studio studio;
  for (int frame = 0; frame < 200; ++frame) {
    studio.sounds().music(frame % 2 == 0 ? "low" : "high", {.fade_seconds = 30});
    studio.hear(1 / 60.0);
  }
  EXPECT_LT(studio.sounds().play("coin").voice, 10U);
}

TEST(BuiltIn, EachSongPlaysRightRoundWithHeadroomAndGrowsWithIntensity) {
  for (const std::string_view name : built_in_songs()) {
    SCOPED_TRACE(name);
    const Song song = *built_in_song(name);
    const double seconds = Sequencer(song).seconds();
    EXPECT_NEAR(seconds, 64 * 60.0 / song.beats_per_minute, 1e-6);
    for (const Track& track : song.tracks) {
      const double length = Sequencer({song.beats_per_minute, song.steps_per_beat, 0, {track}}).seconds();
      EXPECT_NEAR(std::remainder(seconds, length), 0, 1e-6) << track.pattern;
    }
    Studio full, calm;
    full.sounds().music(name);
    calm.sounds().music(name, {.intensity = 0});
    const double heard_seconds = std::min(seconds + 1, longest_listen_seconds);
    const Stereo heard = full.hear(heard_seconds);
    EXPECT_LT(std::max(heard.left.peak(), heard.right.peak()), 0.9);
    for (int second = 0; second + 1 < heard_seconds; ++second)
      EXPECT_GT(heard.left.part(second, second + 1).power(), 0.002);
    const Ear bare = calm.hear(4).left;
    EXPECT_GT(bare.power(), 0.002);
    EXPECT_LT(bare.power(), heard.left.part(0, 4).power() * 0.95);
    EXPECT_THAT(full.warnings, testing::IsEmpty());
  }
}

TEST(BuiltIn, NoTunedTrackOfASongClicks) {
  for (const std::string_view name : built_in_songs()) {
    const Song song = *built_in_song(name);
    for (const Track& track : song.tracks) {
      if (track.instrument >= Instrument::kick) continue;
      Studio studio;
      studio.assets().provide("solo", Song{song.beats_per_minute, song.steps_per_beat, song.swing, {track}});
      studio.sounds().music("solo");
      const Ear heard = studio.hear(2).left;
      // Eight differences leave only the very top of the spectrum: a seventh of a click, and none of a bright note.
      Ear top = heard;
      for (int pass = 0; pass < 8; ++pass)
        std::adjacent_difference(top.samples.begin(), top.samples.end(), top.samples.begin());
      EXPECT_LT(top.peak() / 256, heard.peak() / 50) << track.pattern;
    }
  }
}

TEST(BuiltIn, EachEffectIsAudibleStartsAndEndsSoftlyAndIsLikeNoOther) {
  ASSERT_EQ(built_in_effects().size(), 20U);
  std::vector<Ear> earlier;
  for (const std::string_view name : built_in_effects()) {
    SCOPED_TRACE(name);
    const Ear made{synthesize(*built_in_effect(name)).samples};
    const double seconds = made.samples.size() / 48'000.0;
    EXPECT_LT(made.part(0, 0.0001).peak(), 0.02);
    EXPECT_LT(made.part(seconds - 0.0005, seconds).peak(), 0.002);
    EXPECT_LT(made.level(0), 0.02);

    Studio studio;
    studio.sounds().play(name, {.pitch_variation = 0});
    const Ear heard = studio.hear(seconds + 0.05).left;
    EXPECT_NEAR(heard.peak(), made.peak(), 0.001);
    EXPECT_GT(heard.peak(), 0.15);
    EXPECT_LT(heard.peak(), 0.9);

    for (const Ear& other : earlier) {
      double shared = 0;
      for (std::size_t at = 0; at < std::min(made.samples.size(), other.samples.size()); ++at) {
        shared += made.samples[at] * other.samples[at];
      }
      EXPECT_LT(shared / std::sqrt(made.power() * made.samples.size() * other.power() * other.samples.size()), 0.7);
    }
    earlier.push_back(made);
  }
}

TEST(Recipes, ATonesPitchGlidesAndItsLoudnessDecays) {
  const Ear made{synthesize({{{.hertz = 200,
                               .end_hertz = 800,
                               .glide_seconds = 0.4f,
                               .start_seconds = 0.1f,
                               .seconds = 1,
                               .volume = 0.8f,
                               .decay_seconds = 0.5f}}})
                     .samples};
  EXPECT_EQ(made.part(0, 0.1).peak(), 0);
  EXPECT_NEAR(made.part(0.29, 0.31).hertz(), 400, 3);
  EXPECT_NEAR(made.part(0.6, 1).hertz(), 800, 0.1);
  EXPECT_NEAR(made.part(0.6, 0.61).peak(), 0.294, 0.002);
}

TEST(Recipes, FiltersTakeOutWhatIsPastThem) {
  const auto level = [](float cutoff_hertz, float floor_hertz, double hertz) {
    const Tone tone{.wave = Wave::saw, .hertz = 100, .cutoff_hertz = cutoff_hertz, .floor_hertz = floor_hertz};
    return Ear{synthesize({{tone}}).samples}.part(0.05, 0.15).level(hertz);
  };
  EXPECT_LT(level(500, 0, 5000), level(0, 0, 5000) / 50);
  EXPECT_NEAR(level(500, 0, 100), level(0, 0, 100), 0.01);
  EXPECT_LT(level(0, 2000, 100), level(0, 0, 100) / 10);
}

TEST(Sequencer, TakesASongAtEachLimitAndRefusesOnePastIt) {
  Song song = song_with(".:16383 C3+D3+E3+F3+G3+A3");
  song.tracks.resize(Song::most_tracks, Track(song.tracks[0]));
  EXPECT_EQ(Sequencer(song).events(16'383, 16'384).size(), 16U * 6);
  song.tracks[15].pattern = "C3+D3+E3+F3+G3+A3+B3";
  EXPECT_THAT([&] { return Sequencer(song); }, refuses_with("Track 16", "6 notes"));
  song.tracks.push_back({.pattern = "C3"});
  EXPECT_THAT([&] { return Sequencer(song); }, refuses_with("tracks is 17", "1 to 16"));
}

TEST(Recipes, TakeAsManyTonesAndSecondsAsTheirLimits) {
  SoundRecipe recipe{std::vector<Tone>(SoundRecipe::most_tones, {.seconds = 0.01f})};
  recipe.tones.back() = {.start_seconds = 29.75f, .seconds = 0.25f};
  const Sound sound = synthesize(recipe);
  EXPECT_NEAR(sound.samples.size(), 30 * 48'000, 1);
  EXPECT_GT(*std::max_element(sound.samples.end() - 4800, sound.samples.end()), 0.2f);
  recipe.tones.back().seconds = 0.26f;
  EXPECT_THAT([&] { synthesize(recipe); }, refuses_with("Tone 64", "within 30"));
  recipe.tones.emplace_back();
  EXPECT_THAT([&] { synthesize(recipe); }, refuses_with("65 tones", "Keep to 64"));
}

}  // namespace
}  // namespace reprise::test
