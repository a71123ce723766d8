#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "rules/army/drill.hpp"
#include "rules/hero/hero.hpp"

namespace commander {
namespace {

bool is_sound_order(const World& world, const Order& order) {
  // False for a NaN too.
  const auto is_sane = [](Vec2 value) { return abs(value.x) < 1e6f && abs(value.y) < 1e6f; };
  if (order.kind > Order::Kind::attack || !is_sane(order.to) || !is_sane(order.facing)) return false;
  if (order.kind != Order::Kind::attack) return true;
  if (!whereabouts_of(world, order.target)) return false;
  const auto* squad = world.find<Squad>(order.target);
  return are_enemies(Team::ours, squad ? squad->team : world.get<Body>(order.target).team);
}

/// Lines of squads, with swords before spears and spears before bows. In each they keep their order from left to right.
void send_side_by_side(World& world, std::vector<Entity>& squads, Order order) {
  using namespace army_tuning;
  const auto squad_of = [&](Entity entity) -> const Squad& { return world.get<Squad>(entity); };
  Vec2 middle{};
  for (const Entity entity : squads) middle += squad_of(entity).middle / static_cast<float>(squads.size());
  if (order.facing == Vec2()) order.facing = direction(order.to - middle);
  if (order.facing == Vec2()) order.facing = forward_of(squad_of(squads[0]).yaw);
  const Vec2 right = perpendicular(order.facing);

  std::ranges::sort(squads, {}, [&](Entity entity) {
    return std::tuple(squad_of(entity).kind, -dot(squad_of(entity).middle, order.facing), entity.id);
  });
  Vec2 line_middle = order.to;
  for (std::span<Entity> rest(squads); !rest.empty();) {
    std::size_t count = 1;
    const auto fights_close = [&](std::size_t at) { return squad_of(rest[at]).kind <= Kind::spearman; };
    while (count < std::min<std::size_t>(rest.size(), squads_abreast) && fights_close(count) == fights_close(0))
      ++count;
    const std::span<Entity> line = rest.first(count);
    rest = rest.subspan(count);
    std::ranges::sort(line, {},
                      [&](Entity entity) { return std::tuple(dot(squad_of(entity).middle, right), entity.id); });
    float across = 0, depth = 0;
    for (const Entity entity : line) {
      across -= (width_of(squad_of(entity)) + squad_spacing) / 2;
      depth = std::max(depth, depth_of(squad_of(entity)));
    }
    for (const Entity entity : line) {
      const float width = width_of(squad_of(entity)) + squad_spacing;
      order.to = line_middle + right * (across + width / 2);
      give_order(world, entity, order);
      across += width;
    }
    line_middle -= order.facing * (depth + squad_spacing);
  }
}

void send_commander(World& world, Order order, bool leads_squads) {
  constexpr float lead = 3.5f;
  const Entity hero = hero_of(world);
  if (world.resource<Command>().mode != Mode::overhead || !whereabouts_of(world, hero)) return;
  // He would outpace them, and meet the enemy alone.
  if (leads_squads && (order.kind == Order::Kind::attack || order.kind == Order::Kind::advance)) return;
  const Vec2 at = world.get<Body>(hero).at;
  if (leads_squads) order.to += (order.facing == Vec2() ? direction(order.to - at) : order.facing) * lead;
  order.to = order.kind == Order::Kind::hold ? at : ways_of(world).nearest_to(field_of(world), order.to, at);
  const Vec2 velocity = world.get<Body>(hero).facts.velocity;
  world.add(hero, Errand{order}, Wayfarer{.velocity = velocity});
}

}  // namespace

std::optional<Vec2> whereabouts_of(const World& world, Entity target) {
  if (const auto* squad = world.find<Squad>(target)) return squad->middle;
  const auto* fighter = world.find<Fighter>(target);
  return fighter && fighter->alive() ? std::optional(world.get<Body>(target).at) : std::nullopt;
}

void give_order(World& world, Entity squad, const Order& order) {
  auto* found = world.find<Squad>(squad);
  if (!found) return;
  const Vec2 edge = field_of(world).plan().size / 2.f;
  found->order = order;
  found->order.to = order.kind == Order::Kind::hold ? found->anchor : clamp(order.to, -edge, edge);
  auto& drill = world.get<Drill>(squad);
  drill.route.clear();
  drill.foes.clear();
  if (order.kind == Order::Kind::move && std::exchange(found->fighting, false)) {
    found->anchor = ways_of(world).nearest_to(field_of(world), found->middle, found->anchor);
  }
}

void take_orders(World& world, const OrderGiven& given) {
  if (world.resource<Mission>().phase != Phase::battle || !is_sound_order(world, given.order)) return;
  const Vec2 edge = field_of(world).plan().size / 2.f;
  Order order = given.order;
  order.to = clamp(order.to, -edge, edge);
  order.facing = direction(order.facing);

  std::vector<Entity> squads;
  for (const Entity entity : given.squads) {
    const auto* squad = world.find<Squad>(entity);
    if (squad && squad->team == Team::ours && std::ranges::find(squads, entity) == squads.end())
      squads.push_back(entity);
  }
  if (given.squads.contains(hero_of(world))) send_commander(world, order, !squads.empty());
  if (squads.size() > 1 && (order.kind == Order::Kind::move || order.kind == Order::Kind::advance)) {
    return send_side_by_side(world, squads, order);
  }
  for (const Entity squad : squads) give_order(world, squad, order);
}

void run_errand(ArmyStep& now) {
  World& world = now.world;
  const auto* errand = world.find<Errand>(now.hero);
  if (!errand) return;
  const Order order = errand->order;
  auto& body = world.get<Body>(now.hero);
  auto& wayfarer = world.get<Wayfarer>(now.hero);
  bool over = world.resource<Command>().mode != Mode::overhead || !world.get<Fighter>(now.hero).alive();
  if (!over && world.get<Act>(now.hero).busy()) {
    wayfarer.velocity = {};
  } else if (!over) {
    const bool attacks = order.kind == Order::Kind::attack;
    const Vec2 goal = attacks ? whereabouts_of(world, order.target).value_or(body.at) : order.to;
    if (now.is_turn_of(now.hero) || wayfarer.resting) mind_the_way(now, wayfarer, body.at, goal);
    wayfarer.resting = false;
    const float gap = distance(body.at, goal);
    const bool there =
        attacks ? gap < spec_of(Kind::commander).reach : gap < 0.8f && (body.facts.blocked || body.facts.sliding);
    const Vec2 velocity = there ? Vec2() : velocity_toward(wayfarer, body.at, goal, army_tuning::commander_pace);
    walk_at(wayfarer, body, velocity);
    turn_toward(body, velocity);
    over = velocity == Vec2() && wayfarer.velocity == Vec2();
  }
  if (over) world.remove<Errand, Wayfarer>(now.hero);
}

}  // namespace commander
