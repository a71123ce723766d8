#pragma once

#include <gmock/gmock.h>

#include <functional>

#include <reprise/action/timing.hpp>

#include "bot/bot.hpp"
#include "rules/actions.hpp"
#include "rules/boss/boss.hpp"
#include "rules/hero/hero.hpp"
#include "rules/room/room.hpp"
#include "rules/rules.hpp"
#include "rules/weapons/weapons.hpp"
#include "scenarios/arranging.hpp"

namespace dungeon::test {

inline const Vec2 middle = room_inside.center();

/// A game under test. Tests arrange its world, and then play only through `controls`.
struct Play {
  /// Not yet stepped, so modules can still be added.
  explicit Play(u64 seed = 1, std::vector<Setting> settings = {});
  /// In the first room, with its doors open.
  static Play started(u64 seed = 1);
  /// Just inside a room of this kind, which the hero walked into. Fails the test if the floor has none.
  static Play entering(RoomKind kind, u64 seed = 1);

  World& world() { return game.world(); }
  Controls& controls() const { return game.service<Controls>(); }
  Floor& floor() { return world().resource<Floor>(); }
  const Run& run() { return world().resource<Run>(); }
  Phase phase() { return run().phase; }
  Entity hero() { return world().query<const Hero>().first(); }
  Vec2 at(Entity entity) { return place_of(world(), entity); }
  int health(Entity entity) { return world().get<Health>(entity).points; }
  template <class Component>
  int count() {
    return world().query<With<Component>>().count();
  }

  void put(Entity entity, Vec2 place) { world().get<Transform>(entity).set_xy(place); }
  Entity enemy(EnemyKind kind, Vec2 place) { return place_enemy(world(), kind, place); }
  Entity dummy(Vec2 place) { return place_dummy(world(), place); }

  /// Of the world's own, so it waits out a hit-stop. During a pause they are ticks.
  void step(int steps = 1);
  void tap(Name button);
  /// How many steps it took. Fails the test after `limit`.
  int until(const std::function<bool()>& done, int limit = 2000);
  /// From the doorstep on that side into the next room.
  void walk_through(Side side);
  /// Lets the bot play for a step.
  void bot_step();
  /// Fails the test after five minutes of play.
  void bot_until(const std::function<bool()>& done);

  Game game;
  Player bot;
  Random bot_random;
};

/// Collects the events of one type that a game emits from now on.
template <class Event>
std::shared_ptr<std::vector<Event>> listen(Play& play) {
  auto heard = std::make_shared<std::vector<Event>>();
  play.game.system("hear " + type_of<Event>().name, Stage::update, [heard](Reader<Event> events) {
    for (const Event event : events) heard->push_back(event);
  });
  return heard;
}

}  // namespace dungeon::test
