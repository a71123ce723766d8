#include <chrono>
#include <numeric>

#ifdef REPRISE_HAS_BOX2D
#include <box2d/box2d.h>
#endif

#include <reprise/core.hpp>
#include <reprise/physics2d.hpp>

#include "harness.hpp"
#include "physics2d_scenes.hpp"

namespace reprise::bench {
namespace {

class OurPile {
 public:
  explicit OurPile(const PhysicsScene& scene) {
    game.use(Physics2D{.gravity = Vec2(0, -PhysicsScene::gravity)});
    World& world = game.start().world();
    const Surface2D surface{.friction = PhysicsScene::friction};
    for (const Rect& wall : scene.walls) {
      world.spawn(Transform{.position = {wall.center(), 0}}, Collider2D::box(wall.size(), surface));
    }
    const Collider2D shape = scene.round ? Collider2D::circle(0.5f, surface) : Collider2D::box({1, 1}, surface);
    for (const Vec2 place : scene.places) {
      bodies_.push_back(world.spawn(Transform{.position = {place, 0}}, Body2D{.can_sleep = scene.can_sleep}, shape));
    }
  }

  void step(int count) { game.step(count); }
  [[nodiscard]] Vec2 place(std::size_t body) const { return game.world().get<Transform>(bodies_[body]).xy(); }
  [[nodiscard]] bool is_asleep(std::size_t body) const { return game.world().get<Body2D>(bodies_[body]).asleep; }

  Game game{{.steps_per_second = PhysicsScene::steps_per_second}};

 private:
  std::vector<Entity> bodies_;
};

#ifdef REPRISE_HAS_BOX2D
class Box2dPile {
 public:
  explicit Box2dPile(const PhysicsScene& scene) {
    world_.SetAllowSleeping(scene.can_sleep);
    b2PolygonShape box;
    for (const Rect& wall : scene.walls) {
      box.SetAsBox(wall.size().x / 2, wall.size().y / 2);
      add(b2_staticBody, wall.center(), box);
    }
    box.SetAsBox(0.5f, 0.5f);
    b2CircleShape disc;
    disc.m_radius = 0.5f;
    for (const Vec2 place : scene.places) {
      bodies_.push_back(add(b2_dynamicBody, place, scene.round ? static_cast<b2Shape&>(disc) : box));
    }
  }

  void step(int count) {
    for (int step = 0; step < count; ++step) world_.Step(1 / PhysicsScene::steps_per_second, 8, 3);
  }
  [[nodiscard]] Vec2 place(std::size_t body) const {
    return {bodies_[body]->GetPosition().x, bodies_[body]->GetPosition().y};
  }

 private:
  b2Body* add(b2BodyType type, Vec2 place, const b2Shape& shape) {
    b2BodyDef body;
    body.type = type;
    body.position.Set(place.x, place.y);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = PhysicsScene::friction;
    return world_.CreateBody(&body)->CreateFixture(&fixture)->GetBody();
  }

  b2World world_{{0, -PhysicsScene::gravity}};
  std::vector<b2Body*> bodies_;
};
#endif

constexpr int race_steps = 600, stretch_steps = 10;

/// One engine's part in a race.
struct Entrant {
  template <class Pile>
  void play(Pile& pile, const PhysicsScene& scene, int stretch) {
    const auto start = std::chrono::steady_clock::now();
    pile.step(stretch_steps);
    const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
    best[stretch] = std::min(best[stretch], taken.count());
    places.resize(scene.places.size());
    for (std::size_t body = 0; body < places.size(); ++body) places[body] = pile.place(body);
  }

  std::string name;
  std::vector<double> best = std::vector(race_steps / stretch_steps, 1e30);
  std::vector<Vec2> places;
};

/// A scene's steps differ in cost, so it is played from its start in short stretches, by each engine in turn so that
/// all meet the same noise. Each stretch keeps its best time from three plays. A quick run leaves out the peer.
std::vector<Entrant> race(Harness& harness, const std::string& name, const PhysicsScene& scene) {
  std::vector<Entrant> entrants{{"reprise"}};
#ifdef REPRISE_HAS_BOX2D
  if (!harness.is_quick()) entrants.push_back({"box2d"});
#endif
  for (int round = 0; round < (harness.is_quick() ? 1 : 3); ++round) {
    OurPile pile(scene);
#ifdef REPRISE_HAS_BOX2D
    Box2dPile peer(scene);
#endif
    for (int stretch = 0; stretch < race_steps / stretch_steps; ++stretch) {
      entrants[0].play(pile, scene, stretch);
#ifdef REPRISE_HAS_BOX2D
      if (entrants.size() > 1) entrants[1].play(peer, scene, stretch);
#endif
    }
  }
  Row row{name, "us/step"};
  for (const Entrant& each : entrants) {
    row.figures.push_back({each.name, std::accumulate(each.best.begin(), each.best.end(), 0.0) / race_steps});
  }
  harness.add(std::move(row));
  return entrants;
}

void pyramid_case(Harness& harness) {
  if (!harness.wants("pyramid")) return;
  const PhysicsScene scene = pyramid_scene();
  Row drift{"pyramid_drift", "cm"}, sag{"pyramid_sag", "cm"};
  for (const Entrant& each : race(harness, "pyramid", scene)) {
    const Vec2 moved = abs(each.places.back() - scene.places.back()) * 100.f;
    drift.figures.push_back({each.name, moved.x});
    sag.figures.push_back({each.name, moved.y});
  }
  if (drift.figures[0].value >= 2 || sag.figures[0].value >= 15) {
    fail("The pyramid's top moved {} cm sideways and {} cm down.", drift.figures[0].value, sag.figures[0].value);
  }
  harness.add(std::move(drift));
  harness.add(std::move(sag));
}

void bin_case(Harness& harness, const std::string& name, const PhysicsScene& scene) {
  if (!harness.wants(name)) return;
  const Rect inside{{scene.walls[1].max.x, 0}, {scene.walls[2].min.x, scene.walls[2].max.y}};
  for (const Entrant& each : race(harness, name, scene)) {
    for (const Vec2 place : each.places) {
      if (!inside.contains(place)) fail("In {}, a body of {}'s left the bin.", name, each.name);
    }
  }
}

constexpr int steps_to_settle = 600;

void asleep_case(Harness& harness, PhysicsScene scene) {
  if (!harness.wants("boxes_500_asleep")) return;
  OurPile awake(scene);
  scene.can_sleep = true;
  OurPile pile(scene);
  awake.step(steps_to_settle);
  pile.step(steps_to_settle);
  for (std::size_t body = 0; body < scene.places.size(); ++body) {
    if (!pile.is_asleep(body)) fail("In boxes_500_asleep, body {} is still awake.", body);
  }
  const auto no_outcome = [] { return 0.0; };
  harness.compare("boxes_500_asleep", 1000,
                  {{"reprise", [&] { pile.step(1); }, no_outcome}, {"awake", [&] { awake.step(1); }}}, "us/step");
}

void rollback_case(Harness& harness, const PhysicsScene& scene) {
  if (!harness.wants("rollback_8")) return;
  OurPile pile(scene);
  pile.step(steps_to_settle);
  const Snapshot snapshot = pile.game.snapshot();
  pile.step(8);
  const u64 hash = pile.game.hash();
  const auto roll_back = [&] {
    pile.game.restore(snapshot);
    pile.step(8);
  };
  std::vector<Contender> contenders{{"reprise", roll_back, [] { return 0.0; }}};
#ifdef REPRISE_HAS_BOX2D
  Box2dPile peer(scene);
  if (!harness.is_quick()) {
    peer.step(steps_to_settle);
    contenders.push_back({"step", [&] { peer.step(1); }});
  }
#endif
  harness.compare("rollback_8", 1000, contenders, "us");
  if (pile.game.hash() != hash) fail("In rollback_8, the steps came to another hash after a restore.");
  const double kilobytes = static_cast<double>(snapshot.bytes()) / 1000;
  if (kilobytes >= 200) fail("In rollback_8, the snapshot holds {} KB.", kilobytes);
  harness.add({"rollback_8_snapshot", "KB", {{"reprise", kilobytes}}});
}

}  // namespace

void physics_cases(Harness& harness) {
  const PhysicsScene boxes = bin_scene(25, 20, false), circles = bin_scene(50, 40, true);
  pyramid_case(harness);
  bin_case(harness, "boxes_500", boxes);
  asleep_case(harness, boxes);
  bin_case(harness, "circles_2000", circles);
  rollback_case(harness, boxes);
}

}  // namespace reprise::bench
