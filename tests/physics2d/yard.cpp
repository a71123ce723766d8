#include "yard.hpp"

namespace reprise::test {
namespace {

template <class Event>
void keep_events(Game& game, std::vector<Event>& kept) {
  const auto keep = [&kept](Reader<Event> events) {
    for (const Event event : events) kept.push_back(event);
  };
  game.system("keep " + type_of<Event>().name, Stage::update, keep);
}

}  // namespace

Yard::Yard(const Physics2D& physics, Space space) : game({.space = space}), world(game.world()) {
  game.use(physics);
  keep_events(game, starts);
  keep_events(game, ends);
  keep_events(game, hits);
  keep_events(game, enters);
  keep_events(game, exits);
  game.start();
}

Entity Yard::fixture(Vec2 at, const Collider2D& collider, float angle) {
  return world.spawn(Transform{.position = {at, 0}, .rotation = rotation_z(angle)}, collider);
}

Entity Yard::add(Vec2 at, const Collider2D& collider, const Body2D& options, float angle) {
  const Entity entity = fixture(at, collider, angle);
  world.add(entity, options);
  return entity;
}

std::string Yard::step_fault() {
  try {
    game.step();
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

}  // namespace reprise::test
