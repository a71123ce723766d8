#include "lab.hpp"

#include <reprise/camera.hpp>

#include "program.hpp"

namespace metroidvania {
namespace {

Script play_and_audit(Drive& drive, const Playing& playing) {
  const Play play{drive};
  co_await play.steps(2);
  co_await playing(play);
  // Long enough for a buffered jump to be answered.
  co_await play.steps(8);
  for (const char* button : {"jump", "dash", "melee", "ranged", "grapple", "guard", "power", "heal"}) {
    drive.expect_presses_handled(button, std::string_view(button) == "jump" ? 3 : 0);
  }
  drive.expect(drive.trace("broken_invariants")).always(exactly(0));
}

std::vector<Probe> hero_probes() {
  const auto of_hero = [](std::string name, auto read) {
    return Probe{std::move(name), [read](const World& world) { return read(world, hero_of(world)); }};
  };
  return {of_hero("x", [](const World& world, Entity hero) { return place_of(world, hero).x - start.x; }),
          of_hero("height", [](const World& world, Entity hero) { return start.y - place_of(world, hero).y; }),
          field_probe<Motor>("speed", "velocity.x"),
          field_probe<Motor>("fall_speed", "velocity.y"),
          field_probe<Contacts>("grounded", "grounded"),
          field_probe<Combatant, With<Motor>>("health", "health"),
          field_probe<Energy>("energy", "free"),
          {"foe_height",
           [](const World& world) {
             const Entity foe = world.named("foe");
             return foe ? std::optional<double>(start.y - place_of(world, foe).y) : std::nullopt;
           }},
          {"broken_invariants", [](const World& world) {
             return std::ranges::count_if(invariants(), [&](const Condition& each) { return !each.holds(world); });
           }}};
}

}  // namespace

Scenario& Book::add(std::string id, std::string claim, Staging staging, Playing playing) {
  return scenarios.emplace_back(
      Scenario{.id = std::move(id),
               .claim = std::move(claim),
               .settings = {{"gym", "movement"}},
               .scene =
                   [staging = std::move(staging)](World& world, const Knobs&) {
                     staging(Room(world));
                     refresh_colliders(world);
                   },
               .drive = [playing = std::move(playing)](Drive& drive) { return play_and_audit(drive, playing); }});
}

Script connect(Play play) {
  co_await play.press("grapple");
  co_await play.until(TetherPhase::connected);
}

Script catch_foe(Play play) {
  co_await connect(play);
  co_await play.press("melee");
  co_await play.until(TetherPhase::caught);
}

}  // namespace metroidvania

int main(int argument_count, char** arguments) {
  using namespace metroidvania;
  Book book;
  for (const auto add :
       {add_gyms,   add_order,    add_body,      add_jumps,    add_dashes,  add_platforms, add_strikes, add_defence,
        add_energy, add_pressure, add_targeting, add_tether,   add_throws,  add_releases,  add_camera,  add_devices,
        add_foes,   add_bosses,   add_screens,   add_sections, add_economy, add_modules,   add_world}) {
    add(book);
  }
  const bool gates = argument_count > 1 && std::string_view(arguments[1]) == "gate";
  return run_lab({.program = gates ? with_shared_art(program()) : program(),
                  .probes = hero_probes(),
                  .scenarios = book.scenarios,
                  .playtest = playtest(),
                  .inspection = inspection()},
                 argument_count, arguments);
}
