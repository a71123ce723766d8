#include <reprise/input/prompts.hpp>

#include "look/menus/hud/hud.hpp"
#include "rules/combat/presses.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/fixtures.hpp"

namespace metroidvania {
namespace {

void show_prompt(Ui& ui, std::string_view action, std::string_view deed, bool usable = true) {
  show_hint(ui, prompt_for(ui.service<Devices>(), action).text, deed, usable, action);
}

std::string_view primary_label(const World& world, Primary primary) {
  constexpr std::array<std::string_view, 6> labels{"Strike", "Use", "Strike", "Pull", "Throw", "Strike held"};
  const Entity usable = primary == Primary::interact ? usable_at(world, place_of(world, hero_of(world))) : Entity();
  if (usable && world.has<Person>(usable)) return "Talk";
  if (usable && world.has<Mechanism>(usable)) return "Pull the lever";
  return labels[static_cast<int>(primary)];
}

}  // namespace

void show_prompts(Ui& ui) {
  const World& world = ui.world();
  const Entity hero = hero_of(world);
  if (!hero) return;
  const Tether& tether = world.get<Tether>(hero);
  const Primary primary = primary_of(world);
  const auto knows = [&](Skill skill) { return progression_of(world).allows(skill); };
  const auto offer = [&](std::string_view action, std::string_view deed, Ability ability, Skill skill) {
    if (knows(skill)) show_prompt(ui, action, deed, tuning_of(world, ability).cost <= world.get<Energy>(hero).free);
  };
  ui.row({.gap = 20}, [&] {
    show_prompt(ui, "melee", primary_label(world, primary), primary != Primary::nothing);
    if (ui.portrait()) return;
    show_prompt(ui, "ranged", "Shoot");
    if (tether.phase == TetherPhase::connected) show_prompt(ui, "grapple", "Catapult");
    if (!tether.attached() && knows(Skill::grapple))
      show_prompt(ui, "grapple", "Tether", static_cast<bool>(tether.preview));
    show_prompt(ui, "guard", tether.attached() ? "Let go" : "Guard");
    if (conducts(world, tether)) {
      offer("power", "Discharge", Ability::discharge, Skill::discharge);
      offer("heal", "Siphon", Ability::siphon, Skill::siphon);
    } else {
      offer("power", "Rail", Ability::rail, Skill::rail_shot);
      offer("heal", "Heal", Ability::heal, Skill::basic);
    }
  });
}

}  // namespace metroidvania
