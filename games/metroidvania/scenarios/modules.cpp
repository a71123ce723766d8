// Each module's effect, against the figure that it changes. Those for blades and wounds are in economy.cpp.

#include "town.hpp"

namespace metroidvania {
namespace {

/// With a module of this effect on, at a share of a half more, and the hero wounded and short of energy.
void add_module(Book& book, const char* id, Effect effect, EnemyKind kind, float x, Playing playing) {
  Scenario& scenario = add_in_town(
      book, id, "A module of this effect adds its share to the figure that it names.",
      [=](Town& town) {
        town.catalogue.modules.push_back({"tested", "Tested", "", 1, effect, 0.5f});
        town.run.modules = town.run.core.equipped_modules = {"tested"};
        town.run.core.currency = 80;
        town.run.core.progression_events = Progression::complete();
        town.catalogue.archetypes[0].kind = kind;
        if (kind == EnemyKind::walker) town.catalogue.archetypes[0].temper = Temper::fights;
        town.enemy("foe", x);
        town.home.mechanisms = {{MechanismKind::gate, span(160, 176, 0, 200), "never"}};
      },
      std::move(playing));
  scenario.scene = [town = scenario.scene](World& world, const Knobs& knobs) {
    town(world, knobs);
    world.add(world.query<const Enemy>().first(), Label{"foe"});
    world.get<Combatant>(hero_of(world)).health = 10;
    world.get<Energy>(hero_of(world)).free = 50;
  };
}

Script slash_once(Play play) {
  co_await play.press("melee");
  co_await play.until_idle();
}

}  // namespace

void add_modules(Book& book) {
  using enum EnemyKind;
  add_module(book, "module_shot_damage", Effect::shot_damage, dummy, 80, [](Play play) -> Script {
    co_await play.press("ranged");
    co_await play.until(Deed::hit);
    play.check("damage", play.damage("foe"), exactly(7.5));
  });
  add_module(book, "module_throw_damage", Effect::throw_damage, dummy, 80, [](Play play) -> Script {
    co_await connect(play);
    play.steer(right);
    co_await play.press("melee");
    co_await play.until(Deed::wall_impact);
    play.check("damage", play.damage("foe"), exactly(4 + 30));
  });
  add_module(book, "module_energy_gain", Effect::energy_gain, dummy, 22, [](Play play) -> Script {
    co_await slash_once(play);
    play.check("energy", play.energy(), exactly(56));
  });
  add_module(book, "module_heal_amount", Effect::heal_amount, dummy, 80, [](Play play) -> Script {
    play.hold("heal");
    co_await play.until(Deed::healed);
    play.check("health", play.get<Combatant>().health, exactly(10 + 52.5));
  });
  add_module(book, "module_parry_window", Effect::parry_window, walker, 30, [](Play play) -> Script {
    // Twelve steps before the blow, where the plain window is nine.
    co_await play.until("the swing is near", [&] { return play.get<Enemy>("foe").lane.step == 21; });
    play.hold("guard");
    co_await play.seconds(0.4f);
    play.check(Deed::parried, 1);
  });
  add_module(book, "module_bounty", Effect::bounty, drone, 22, [](Play play) -> Script {
    co_await slash_once(play);
    play.check("currency", core_of(play).currency, exactly(80 + 15));
  });
  add_module(book, "module_death_penalty", Effect::death_penalty, coil, 40, [](Play play) -> Script {
    play.steer(right);
    co_await play.until(Deed::died);
    play.check("currency", core_of(play).currency, exactly(80 - 30));
  });
}

}  // namespace metroidvania
