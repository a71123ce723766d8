#pragma once

#include <reprise/core.hpp>
#include <reprise/render3d.hpp>

#include "gl/rendered.hpp"

namespace reprise::test {

/// A 3D game and the real renderer. Its camera looks along -z at 8 by 8 metres, on 96 by 96 pixels of exact colour.
struct Filmed : testing::Test {
  static constexpr int side = 96, metre = 12;
  static constexpr PostFx exact{.tone_map = ToneMap::none, .fxaa = false};

  Filmed() {
    game.use(Render3D{});
    choose(Quality::medium);
    game.service<Renderer2D>().set_size({side, side});
    camera = world().spawn(Transform::at(0, 0, 10), Camera3D{.height = 8, .clear = black}, exact);
  }

  World& world() { return game.world(); }
  Assets& assets() { return assets_of(game); }
  PostFx& post() { return world().get<PostFx>(camera); }
  void choose(Quality quality) { preferences_of(game).quality = quality; }
  void look_from(Vec3 place, Vec3 target = {}, Vec3 up = {0, 1, 0}) {
    world().get<Transform>(camera) = looking_at(place, target, up);
    teleport(world(), camera);
  }

  const Image& shoot() {
    game.step();
    return image = offscreen.render(game.service<Renderer2D>().frame());
  }
  /// What the last picture shows at a place in the world.
  Color at(Vec3 place) {
    const IVec2 pixel(projection_of(world(), camera).world_to_screen(place).value());
    return image.at(pixel.x, pixel.y);
  }
  Color at(float x, float y) { return at({x, y, 0}); }
  template <class Test>
  int count(Test test) const {
    return static_cast<int>(std::ranges::count_if(image.pixels, test));
  }
  [[nodiscard]] int count(Color color) const {
    return count([&](Color pixel) { return pixel == color; });
  }

  /// Red, green; blue, white.
  static Image quartered() {
    Image quarters(2, 2);
    quarters.pixels = {red, green, blue, white};
    return quarters;
  }

  Game game{{.space = Space::world3d, .blends = false}};
  Offscreen offscreen;
  Entity camera;
  Image image;
};

}  // namespace reprise::test
