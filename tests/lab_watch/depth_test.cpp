#include <reprise/draw/recording.hpp>
#include <reprise/render3d.hpp>

#include "watched.hpp"

namespace reprise::test {
namespace {

struct Pointed {
  Vec2 ground{};
};

/// The skater in 3D, seen from straight above, and sliding along z as it glides along x.
struct WatchedIn3D : Watched {
  WatchedIn3D() {
    rink.program.space = Space::world3d;
    rink.program.define = [](Game& game) {
      game.use(Render3D{},
               Actions{.map = {Action::axis("glide", {}), Action::button("hop", {}), Action::pointer("aim")}});
      game.tuning<Skating>();
      game.scene([](World& world) {
        world.spawn(Transform{}, Skater{});
        world.spawn(looking_at({0, 50, 0}, Vec3(0)), Camera3D::orthographic(360));
      });
      game.system("skate", Stage::fixed, [](World& world, const Input& input, const Skating& skating) {
        skate(world, input, skating);
        world.each<With<Skater>>([](Transform& transform) { transform.position.z = transform.position.x / 2; });
        world.resource<Pointed>().ground = input.pointer("aim").position;
      });
    };
  }

  static std::vector<Vec2> places_of(Color color, Viewing& viewing) {
    play(viewing, 1);
    RecordingBackend backend;
    backend.draw(viewing.game().service<Renderer2D>().frame());
    std::vector<Vec2> places;
    for (const Drawing& each : backend.drawings()) {
      if (each.color == color) places.push_back(round(each.center));
    }
    return places;
  }
};

TEST_F(WatchedIn3D, TheGhostGoesThroughTheCameraAndDebugShapesAreInItsPixels) {
  rink.inspection.debug_shapes = [](Canvas& canvas, const World& world) {
    canvas.circle(projection_of(world).world_to_screen({-10, 0, 20}).value(), 2, "#00ff00");
  };
  Viewing viewing(rink, glide());
  viewing.game().service<Renderer2D>().set_size({640, 360});
  play(viewing, 100);
  ASSERT_TRUE(viewing.tuning()[0].set("speed", "2"));
  viewing.retune(viewing.tuning()[0]);
  viewing.seek(40);
  viewing.shows_debug_shapes = true;
  EXPECT_THAT(places_of("#bfe9ff40", viewing), testing::ElementsAre(Vec2(320 + 40, 180 + 20)));
  EXPECT_THAT(places_of("#00ff00", viewing), testing::ElementsAre(Vec2(320 - 10, 180 + 20)));
}

TEST_F(WatchedIn3D, ThePointerIsWhereTheMouseMeetsTheGround) {
  Viewing viewing(rink, glide());
  viewing.take_over();
  viewing.handle(MouseMoveEvent{{640 + 60, 360 - 20}, {1, 0}});
  play(viewing, 2);
  EXPECT_TRUE(nearly(viewing.game().world().resource<const Pointed>().ground, Vec2(30, -10), 0.01f));
}

}  // namespace
}  // namespace reprise::test
