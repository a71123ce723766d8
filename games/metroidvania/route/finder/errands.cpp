#include "errands.hpp"

#include "field.hpp"
#include "moves.hpp"
#include "rules/combat/presses.hpp"
#include "rules/hero/arrival.hpp"
#include "rules/hero/hero.hpp"
#include "rules/run/flow.hpp"
#include "rules/world/director.hpp"
#include "rules/world/encounters.hpp"
#include "rules/world/fixtures.hpp"

namespace metroidvania {
namespace {

constexpr u64 travel_budget = 150'000;
constexpr int longest_fight = 180 * steps_per_second;
/// Of the player's time, so that menus and lines can be read when the run is watched.
constexpr int reading_ticks = 40;

using Test = std::function<bool(const World&)>;

bool in_fight(const World& world) { return !world.resource<Roster>().encounter.empty(); }
Vec2 feet_of(const World& world) { return place_of(world, hero_of(world)); }

[[noreturn]] void give_up(const Player& player, std::string_view what) {
  const IVec2 from(feet_of(player.world()) / tile_size), to(player.nearest_miss() / tile_size);
  fail("In {}, no way was found to {}: from tile {}, {} it came nearest at {}, {}, with {} health.",
       section_of(player.world())->id.view(), what, from.x, from.y, to.x, to.y,
       player.world().get<Combatant>(hero_of(player.world())).health);
}

u64 place_key(const World& world, float cell) {
  const Motor& motor = world.get<Motor>(hero_of(world));
  const IVec2 at(feet_of(world) / cell);
  return hash_of(std::array{at.x, at.y, motor.velocity.y < 0 ? 1 : 0, motor.air_jump_spent ? 1 : 0});
}

/// A boss is there for a while after its health is gone.
bool still_fights(const World& world, const Roster::Entry& entry) {
  const auto* body = world.find<Combatant>(entry.enemy);
  return body != nullptr && body->health > 0 &&
         section_of(world)->spawns[entry.spawn].encounter == world.resource<Roster>().encounter;
}

/// Of the encounter's enemies, the weak point that is nearest.
Vec2 next_target(const World& world) {
  const Vec2 middle = feet_of(world) - Vec2(0, standing_size.y / 2);
  std::optional<Vec2> best;
  for (const Roster::Entry& entry : world.resource<Roster>().living) {
    if (!still_fights(world, entry)) continue;
    const Vec2 point = weak_point(world, entry.enemy);
    if (!best || distance(point, middle) < distance(*best, middle)) best = point;
  }
  return best.value_or(middle);
}

void fight(Player& player) {
  const auto cost = [](const World& world) -> std::optional<float> {
    constexpr float worth_of_a_wave = 50'000, worth_of_a_defeat = 4000, worth_of_damage = 1.5f;
    const Roster& roster = world.resource<Roster>();
    float total = -worth_of_a_wave * roster.wave;
    for (const Roster::Entry& entry : roster.living) {
      if (!still_fights(world, entry)) continue;
      const float damage = world.get<Combatant>(entry.enemy).most_health * progress_against(world, entry.enemy);
      total += worth_of_a_defeat - worth_of_damage * damage;
    }
    const Vec2 gap = next_target(world) - (feet_of(world) - Vec2(0, standing_size.y / 2));
    return total + std::max(abs(gap.x) - 28, 0.f) / 5 + std::max(abs(gap.y) - 16, 0.f) / 4;
  };
  const Quarry quarry{
      .cost = cost,
      .reached = [](const World& world) { return !in_fight(world); },
      .moves = [](const World& world, const Grip& last) { return fight_moves(world, next_target(world), last); },
      .key = [](const World& world) { return place_key(world, 40); }};
  for (const std::size_t width : {3, 8}) {
    if (player.outlast(quarry, width, longest_fight)) return;
  }
  give_up(player, "win the fight");
}

/// What is in the way is worth wounding, and more so defeating.
float cost_of_enemies(const World& world) {
  float total = 0;
  for (const Roster::Entry& entry : world.resource<Roster>().living) {
    const auto* body = world.find<Combatant>(entry.enemy);
    if (body != nullptr && world.get<GrappleTarget>(entry.enemy).enabled) total += 20 + 0.8f * body->health;
  }
  return total;
}

void go(Player& player, const Rect& goal, const Test& done) {
  const SectionDef* section = section_of(player.world());
  while (!done(player.world())) {
    if (in_fight(player.world())) fight(player);
    // So that a gate that has just opened is seen to be.
    for (const u64 step = player.world().time().step; player.world().time().step == step && !done(player.world());) {
      if (player.world().resource<Flow>().screen != Screen::play) fail("A menu is in the way. Correct the plan.");
      player.play(player.route().empty() ? Grip{} : Grip{player.route().back().way});
    }
    if (done(player.world())) return;
    const Field field(player.world(), goal);
    const auto toward = [&](const World& world) {
      const Vec2 feet = feet_of(world), aside{tile_size, 0};
      const float to_left = field.cost_at(feet - aside), to_right = field.cost_at(feet + aside);
      return side_of(to_left == to_right ? goal.center().x - feet.x : to_left - to_right, 1);
    };
    const auto cost = [&](const World& world) -> std::optional<float> {
      const float left = section_of(world) == section ? field.cost(world) : Field::unreachable;
      if (left >= Field::unreachable) return {};
      const auto secrets = static_cast<float>(world.resource<Run>().core.revealed_secrets.size());
      return left + (left < 8 ? abs(goal.center().x - feet_of(world).x) / 4 - 8 : 0) + cost_of_enemies(world) -
             60 * secrets;
    };
    const Quarry quarry{
        .cost = cost,
        .reached = [&](const World& world) { return done(world) || (section_of(world) == section && in_fight(world)); },
        .moves = [&](const World& world, const Grip& last) { return travel_moves(world, toward(world), last); },
        .key = [](const World& world) { return place_key(world, 24); }};
    if (!player.hunt(quarry, travel_budget)) give_up(player, "get there");
  }
}

void tap(Player& player, int button, int choice = 0) {
  player.play({.buttons = button, .choice = choice});
  player.play({}, player.world().resource<Flow>().screen == Screen::play ? 1 : reading_ticks);
}

template <class Component, class Matches>
void go_and_use(Player& player, const Rect& place, Matches matches) {
  go(player, place, [&](const World& world) {
    const Entity hero = hero_of(world);
    const auto* usable = world.find<Component>(usable_at(world, feet_of(world)));
    const Motor& motor = world.get<Motor>(hero);
    return usable != nullptr && matches(*usable) && primary_of(world) == Primary::interact && !in_fight(world) &&
           motor.move == Move::stand && world.get<Abilities>(hero).lane.ready() && world.time().scale == 1;
  });
  tap(player, Grip::melee);
}

template <class Items>
const auto& named(const Items& items, std::string_view id) {
  const auto* found = find_id(items, id);
  if (found == nullptr) fail("There is no '{}' here. Correct the plan.", id);
  return *found;
}

Rect standing_at(Vec2 feet) { return Rect::around(feet - Vec2(0, 20), {4, 4}); }

void open_terminal(Player& player, const CheckpointDef& terminal) {
  go_and_use<Beacon>(player, standing_at(terminal.feet),
                     [&](const Beacon& beacon) { return beacon.id == terminal.id; });
}

void shop_for(Player& player, const SectionDef& section, std::string_view reward) {
  const auto terminal =
      std::ranges::find_if(section.checkpoints, [](const CheckpointDef& each) { return !each.shop.empty(); });
  if (terminal == section.checkpoints.end()) fail("{} has no shop. Correct the plan.", section.id.view());
  open_terminal(player, *terminal);
  const std::vector<Shop::Offer>& offers = named(content_of(player.world()).catalogue.shops, terminal->shop).offers;
  tap(player, Grip::buy,
      static_cast<int>(std::ranges::find(offers, Id(reward), &Shop::Offer::reward) - offers.begin()));
  if (!has(player.world().resource<Run>().core.collected, reward))
    fail("'{}' isn't sold here, or costs too much.", reward);
  tap(player, Grip::close);
}

void put_on(Player& player, std::string_view module) {
  const std::vector<Id> modules = player.world().resource<Run>().modules;
  tap(player, Grip::pause);
  tap(player, Grip::equip, static_cast<int>(std::ranges::find(modules, Id(module)) - modules.begin()));
  if (!has(player.world().resource<Run>().core.equipped_modules, module))
    fail("'{}' isn't owned, or doesn't fit.", module);
  tap(player, Grip::close);
}

}  // namespace

void run_errand(Player& player, std::string_view verb, std::string_view id) {
  const SectionDef& section = *section_of(player.world());
  if (verb == "begin") {
    player.play({}, reading_ticks);
    tap(player, Grip::onward);
  } else if (verb == "exit") {
    const ExitDef& exit = named(section.exits, id);
    go(player, exit.area, [&](const World& world) {
      const SectionDef& now = *section_of(world);
      const ExitDef* far_exit = now.id == exit.to_section ? find_id(now.exits, exit.to_exit) : nullptr;
      return far_exit != nullptr && world.resource<Arrival>().entrance == named(now.arrivals, far_exit->arrival).feet;
    });
  } else if (verb == "take") {
    go(player, standing_at(named(section.collectibles, id).feet),
       [&](const World& world) { return has(world.resource<Run>().core.collected, id); });
  } else if (verb == "pass") {
    go(player, standing_at(named(section.checkpoints, id).feet),
       [&](const World& world) { return world.resource<Run>().core.respawn == id; });
  } else if (verb == "fight") {
    const EncounterDef& encounter = named(section.encounters, id);
    go(player, encounter.area.grown(-2 * tile_size),
       [&](const World& world) { return is_cleared(world, section, encounter); });
  } else if (verb == "lever") {
    const auto is_it = [&](const MechanismDef& def) { return def.kind == MechanismKind::lever && def.link == id; };
    const auto lever = std::ranges::find_if(section.mechanisms, is_it);
    if (lever == section.mechanisms.end()) fail("There is no lever for '{}' here. Correct the plan.", id);
    go_and_use<Mechanism>(player, lever->area, [&](const Mechanism& each) { return is_it(each.def); });
  } else if (verb == "talk") {
    go_and_use<Person>(player, standing_at(named(section.characters, id).feet),
                       [&](const Person& person) { return person.id == id; });
    while (player.world().resource<Flow>().screen == Screen::dialogue) tap(player, Grip::onward);
  } else if (verb == "use") {
    open_terminal(player, named(section.checkpoints, id));
    tap(player, Grip::close);
  } else if (verb == "buy") {
    shop_for(player, section, id);
  } else if (verb == "equip") {
    put_on(player, id);
  } else {
    fail("A plan has no verb '{}'. See route/finder/errands.hpp.", verb);
  }
}

}  // namespace metroidvania
