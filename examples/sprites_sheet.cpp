// A slime from a sprite sheet: it hops about, and flashes when Space makes it flinch.

#include <reprise/app.hpp>

using namespace reprise;

/// Four frames of 16 by 16 pixels, side by side. A real game would add a PNG, or Aseprite's JSON.
Image paint_slime() {
  Image strip(64, 16);
  for (int frame = 0; frame < 4; ++frame) {
    const float tall = std::array{10.f, 12.f, 14.f, 6.f}[frame];
    for (int y = 0; y < 16; ++y) {
      for (int x = 0; x < 16; ++x) {
        const float away = length(Vec2((x - 7.5f) / (11 - tall / 2), (15.5f - y) / tall));
        if (away < 1) strip.at(16 * frame + x, y) = away > 0.82f ? Color("#1d6b45") : Color("#7be07a");
      }
    }
    for (const int eye : {5, 10}) strip.at(16 * frame + eye, 16 - static_cast<int>(tall / 2)) = "#10281c";
  }
  return strip;
}

void flinch(Query<SpriteAnim, Treatment> slimes, const Input& input, Reader<SpriteAnimDone> ended) {
  for (const SpriteAnimDone& event : ended) slimes.get<SpriteAnim>(event.entity).play("hop");
  slimes.each([&](SpriteAnim& animation, Treatment& treatment) {
    if (input.pressed("poke")) animation.restart("flinch");
    treatment.flash = animation.clip == "flinch" ? Color("#ffffffc0") : transparent;
  });
}

void define(Game& game) {
  game.use(Render2D{.pixels_per_metre = 16, .pixel_perfect = true},
           Actions{{Action::button("poke", {.keys = "Space"})}});
  assets_of(game).provide("strip", paint_slime());
  const std::vector<Clip> clips{{"hop", {0, 1, 2, 1}}, {.name = "flinch", .frames = {3, 0}, .loop = false}};
  assets_of(game).provide_for_rules("slime",
                                    Sheet::grid("strip", {.frame_size = {16, 16}, .columns = 4, .clips = clips}));
  game.scene([](World& world) {
    world.spawn(camera_fitting({{-2, -1}, {2, 1}}));
    world.spawn(Transform::at(-1, 0), SpriteAnim{.sheet = "slime", .clip = "hop"}, Treatment{});
    world.spawn(Transform::at(1, 0), SpriteAnim{.sheet = "slime", .clip = "hop"}, Treatment{.colorize = "#ff5d73"});
  });
  game.system("flinch", Stage::fixed, flinch);
}

int main(int argc, char** argv) { return run({.name = "slime", .define = define}, argc, argv); }
