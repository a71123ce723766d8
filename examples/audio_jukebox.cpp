// Space plays each built-in effect in turn where the ball is, and Tab changes the song. Up and down set its intensity.

#include <reprise/app.hpp>
#include <reprise/audio.hpp>

using namespace reprise;

struct Ball {};

struct Jukebox {
  int effect = 0;
  int song = 0;
  float intensity = 0.6f;
};

constexpr const char* songs[] = {"menu", "action", "chill", "march"};

void operate(World& world, Query<Transform, Ball> balls, Jukebox& jukebox, const Input& input, const Time& time) {
  balls.each([&](Entity ball, Transform& transform) {
    transform.move({input.axis("move").x * 8 * time.dt, 0});
    if (input.pressed("fire")) play_sound(world, "laser", {.volume = 0.8f, .at = ball});
    if (input.pressed("effect")) play_sound(world, built_in_effects()[jukebox.effect++ % 20], {.at = ball});
  });
  if (input.pressed("song")) jukebox.song = (jukebox.song + 1) % 4;
  jukebox.intensity = clamp01(jukebox.intensity + input.axis("move").y * time.dt);
}

void choose_music(Sounds& sounds, const Jukebox& jukebox) {
  sounds.music(songs[jukebox.song], {.intensity = jukebox.intensity});
}

void jukebox(Game& game) {
  game.use(Audio{});
  game.use(Render2D{}, Actions{{Action::axis2d("move", {.keys = "wasd arrows"}), Action::button("fire", {.keys = "F"}),
                                Action::button("effect", {.keys = "Space"}), Action::button("song", {.keys = "Tab"})}});
  game.system("operate", Stage::fixed, operate);
  game.system("music", Stage::update, choose_music);
  game.scene([](World& world) { world.spawn(Ball{}, Shape::circle(0.5f, "#ffd166")); });

  const Tone zap{.wave = Wave::saw, .hertz = 1800, .end_hertz = 200, .seconds = 0.25f, .decay_seconds = 0.1f};
  assets_of(game).provide("laser", SoundRecipe{.tones = {zap}});

  const Song march{.beats_per_minute = 112,
                   .steps_per_beat = 2,
                   .tracks = {{Instrument::bass, "C2 . G2 . | F2 . G2 ."},
                              {Instrument::lead, "C4 - E4 G4 | A4:3 G4 | C4+E4+G4:4 | .:4"},
                              {.instrument = Instrument::snare, .pattern = "x . o o", .least_intensity = 0.7f}}};
  assets_of(game).provide("march", march);
}

int main(int argc, char** argv) { return run({.name = "jukebox", .define = jukebox}, argc, argv); }
