#pragma once

#include <fmt/format.h>

#include <reprise/controllers.hpp>
#include <reprise/core.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

enum class Build : u8 { box, rounded, capsule };

struct CourseOptions {
  Build build = Build::capsule;
  Space space = Space::world2d;
  double rate = 60;
};

struct Tally {
  int jumps = 0;
  int wall_jumps = 0;
  int landings = 0;
  float landing_speed = 0;
  int dashes = 0;
  Entity crushed_by;
};

/// Moves a kinematic body by its Transform.
struct Drifting {
  Vec2 velocity{};
};

/// A hero 0.6 m wide and 1 m tall, whose origin is at its feet. Whatever the world's space, this takes and gives metres
/// with y up.
struct Course {
  explicit Course(const CourseOptions& chosen = {})
      : options(chosen), game({.steps_per_second = chosen.rate, .space = chosen.space}) {
    game.use(Physics2D{}, Controllers{});
    game.system("drift", Stage::fixed, [](Query<Transform, const Drifting> all, const Time& time) {
      all.each([&](Transform& transform, const Drifting& each) { transform.move(each.velocity * time.dt); });
    });
    game.system("tally", Stage::fixed, count_events).after("controllers.ride");
  }

  static void count_events(Reader<Jumped2D> jumps, Reader<Landed2D> landings, Reader<Dashed2D> dashes,
                           Reader<Crushed> crushes, Tally& tally) {
    for (const Jumped2D jump : jumps) ++(jump.from == Jumped2D::From::wall ? tally.wall_jumps : tally.jumps);
    for (const Landed2D landing : landings) tally.landing_speed = landing.speed;
    for (const Crushed crush : crushes) tally.crushed_by = crush.by;
    tally.landings += landings.size();
    tally.dashes += dashes.size();
  }

  /// The top of the last row is at y = 0.
  Entity tiles(const std::vector<std::string_view>& rows) {
    return world.spawn(Transform::at(Vec2(0, rows.size() - 1) * units), Collider2D::tiles(world, rows, metre));
  }
  Entity block(const Rect& box, const Surface2D& surface = {}) {
    return world.spawn(Transform::at(box.center() * units), Collider2D::box(box.size() * metre, surface));
  }
  Entity floor() { return block({{-50, -1}, {50, 0}}); }
  Entity platform(const Rect& box, Vec2 velocity, const Surface2D& surface = {}) {
    const Entity made = block(box, surface);
    world.add(made, Body2D{.motion = Motion::kinematic}, Drifting{velocity * units});
    return made;
  }
  void line(std::vector<Vec2> points) {
    for (Vec2& point : points) point *= units;
    world.spawn(Transform{}, Collider2D::polyline(world, points));
  }

  [[nodiscard]] Collider2D shape(float height = 1) const {
    const Surface2D feet{.offset = Vec2(0, height / 2) * units};
    if (options.build == Build::capsule) return Collider2D::capsule(0.3f * metre, height * metre, feet);
    return Collider2D::rounded_box(Vec2(0.6f, height) * metre, options.build == Build::box ? 0 : 0.1f * metre, feet);
  }
  void place(Vec2 feet) { hero = world.spawn(Transform::at(feet * units), shape(), Body2D{Motion::kinematic}); }
  void enter(Vec2 feet, const Platformer2D& platformer = {}) {
    place(feet);
    world.add(hero, platformer);
  }
  /// Enters, comes to rest, and forgets that landing.
  void stand(Vec2 feet, const Platformer2D& platformer = {}) {
    enter(feet + Vec2(0, 0.02f), platformer);
    game.run(0.25);
    world.set_resource(Tally{});
  }

  [[nodiscard]] Vec2 at(Entity entity) const { return world.get<const Transform>(entity).xy() / units; }
  [[nodiscard]] Vec2 at() const { return at(hero); }
  [[nodiscard]] Intent2D& intent() const { return world.get<Intent2D>(hero); }
  [[nodiscard]] Platformer2D& state() const { return world.get<Platformer2D>(hero); }
  [[nodiscard]] const Tally& tally() const { return world.resource<Tally>(); }

  /// Runs on, and returns the highest that the feet get.
  float peak_within(double seconds) {
    float peak = at().y;
    for (int step = 0; step < seconds * options.rate; ++step) {
      game.step();
      peak = std::max(peak, at().y);
    }
    return peak;
  }
  /// Runs until `done`, and says whether that came within ten seconds.
  bool until(const std::function<bool()>& done) {
    for (int step = 0; step < 10 * options.rate; ++step) {
      game.step();
      if (done()) return true;
    }
    return false;
  }

  CourseOptions options;
  Game game;
  World& world = game.world();
  float metre = options.space == Space::pixels2d ? 32 : 1;
  Vec2 units{metre, options.space == Space::pixels2d ? -metre : metre};
  Entity hero;
};

/// Each build of hero, in each space.
inline void on_each_course(const std::function<void(Course&)>& check) {
  for (const Build build : {Build::box, Build::rounded, Build::capsule}) {
    for (const Space space : {Space::world2d, Space::pixels2d}) {
#ifdef REPRISE_SANITIZED
      if ((space == Space::pixels2d) != (build == Build::rounded)) continue;
#endif
      SCOPED_TRACE(fmt::format("build {} in space {}", static_cast<int>(build), static_cast<int>(space)));
      Course course({build, space});
      check(course);
      if (testing::Test::HasFailure()) return;
    }
  }
}

}  // namespace reprise::test
