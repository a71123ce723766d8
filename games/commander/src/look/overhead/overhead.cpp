#include "look/overhead/overhead.hpp"

#include <algorithm>

#include "look/look.hpp"
#include "rules/hero/hero.hpp"
#include "rules/mission/mission.hpp"

namespace commander {
namespace {

void keep_selection(const World& world, const Time& time, Service<Overhead> overhead) {
  std::vector<Entity>& roster = overhead->roster;
  if (roster.empty() || roster[0] != hero_of(world)) roster = {hero_of(world)};
  for (const Entity unit : standing_units(world)) {
    const std::optional<UnitFacts> facts = facts_of_unit(world, unit);
    if (facts && facts->team == Team::ours && std::ranges::count(roster, unit) == 0) roster.push_back(unit);
  }
  std::erase_if(overhead->selection, [&](Entity unit) { return !facts_of_unit(world, unit); });
  for (OrderMark& mark : overhead->marks) mark.age += time.frame_dt;
  std::erase_if(overhead->marks, [](const OrderMark& mark) { return mark.age > overhead_tuning::order_mark_seconds; });
  if (is_overhead(world)) return;
  overhead->selection.clear();
  overhead->marks.clear();
  overhead->drag_from.reset();
  overhead->adding = overhead->advancing = false;
}

}  // namespace

bool Overhead::is_selected(Entity unit) const { return std::ranges::count(selection, unit) > 0; }

float Overhead::mark_scale() const { return std::max(projection.viewport.size().y / 720, 0.7f); }

bool battle_is_on(const World& world) { return world.resource<Mission>().phase == Phase::battle; }

bool is_overhead(const World& world) { return battle_is_on(world) && world.resource<Command>().mode == Mode::overhead; }

bool is_direct(const World& world) {
  return battle_is_on(world) && world.resource<Command>().mode == Mode::direct && world.alive(hero_of(world));
}

std::optional<UnitFacts> facts_of_unit(const World& world, Entity unit) {
  if (const auto* squad = world.find<Squad>(unit)) {
    if (squad->living == 0 || !is_armed(squad->kind)) return {};
    const float strength = static_cast<float>(squad->living) / static_cast<float>(std::max(squad->recruited, 1));
    return UnitFacts{squad->team, squad->kind, squad->middle, squad->living, strength};
  }
  const auto* fighter = world.find<Fighter>(unit);
  if (fighter == nullptr || unit != hero_of(world) || !fighter->alive()) return {};
  return UnitFacts{.at = world.get<Body>(unit).at, .strength = fighter->health / fighter->most_health};
}

std::vector<Entity> standing_units(const World& world) {
  std::vector<Entity> units;
  world.each([&](Entity entity, const Squad&) { units.push_back(entity); });
  std::sort(units.begin(), units.end());
  units.push_back(hero_of(world));
  std::erase_if(units, [&](Entity unit) { return !facts_of_unit(world, unit); });
  return units;
}

Entity unit_of(const World& world, Entity figure) {
  const auto* member = world.find<InSquad>(figure);
  return member != nullptr ? member->squad : figure;
}

void add_overhead(Game& game) {
  game.provide<Overhead>();
  game.system("overhead.selection", Stage::update, keep_selection);
  add_vantage(game);
  add_order_listener(game);
  add_overhead_marks(game);
}

}  // namespace commander
