#pragma once

#include <reprise/camera3d.hpp>
#include <reprise/render2d/renderer.hpp>
#include <reprise/render3d/module.hpp>
#include <reprise/render3d/pose.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

/// Rules move, turn and steer the gaze of what has this, by so much a second.
struct Drift {
  Vec3 velocity{};
  float turn = 0;
  float glance = 0;
};

inline void drift(World& world, const Time& time) {
  world.each([&](const Drift& by, Transform& transform, Gaze& gaze) {
    transform.position += by.velocity * time.dt;
    transform.rotation = normalize(rotation_about({0, 1, 0}, by.turn * time.dt) * transform.rotation);
    gaze.yaw = wrap_angle(gaze.yaw + by.glance * time.dt);
  });
}

inline testing::Matcher<Vec3> is_at(Vec3 wanted, float tolerance = 1e-3f) {
  return testing::ResultOf(
      fmt::format("the distance from {}, {}, {}", wanted.x, wanted.y, wanted.z),
      [wanted](Vec3 found) { return distance(found, wanted); }, testing::Le(tolerance));
}

/// A 3D game with a hero at the origin, whose frames aren't drawn.
struct Filmed {
  explicit Filmed(const Surroundings& surroundings = {}) {
    game.use(Render3D{}, Cameras3D{});
    if (surroundings.clear_distance || surroundings.up_at) game.provide<const Surroundings>(surroundings);
    game.system("drift", Stage::fixed, drift);
    hero = world.spawn(Transform{}, Interpolated3D{}, Gaze{}, Drift{});
    camera = view.spawn(Transform{}, Camera3D{});
  }

  void film(const CameraRig3D& with) {
    view.add(camera, with);
    frames(1);
  }
  void frames(int count, double hertz = 60) {
    for (int done = 0; done < count; ++done) game.frame(1 / hertz, {.draw = false});
  }
  /// Lets two steps pass, so that the hero is drawn there.
  void put_hero(Vec3 position) {
    teleport(world, hero, position);
    frames(2);
  }
  CameraRig3D& rig() { return view.get<CameraRig3D>(camera); }
  Camera3D& lens() { return view.get<Camera3D>(camera); }
  Vec3 eye() { return view.get<Transform>(camera).position; }
  Vec3 axis(Vec3 own) { return view.get<Transform>(camera).rotation * own; }
  Vec3 ahead() { return axis({0, 0, -1}); }
  Vec3 drawn_hero() { return drawn_transform(world, hero).position; }

  Game game{{.space = Space::world3d}};
  World& world = game.world();
  View& view = game.view();
  Entity hero;
  Entity camera;
};

}  // namespace reprise::test
