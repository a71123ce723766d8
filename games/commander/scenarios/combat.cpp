// The trace group `combat`, its audits, and what its scenarios share.

#include <algorithm>

#include "combat_parts.hpp"

namespace commander {
namespace {

void add_combat_probes(Book& book) {
  const auto probe = [&](const std::string& name, double (*read)(const World&, Entity)) {
    book.probes.push_back(hero_probe("combat." + name, read));
  };
  probe("move", [](const World& world, Entity hero) -> double { return static_cast<int>(world.get<Act>(hero).move); });
  probe("phase", [](const World& world, Entity hero) -> double { return world.get<Act>(hero).phase; });
  probe("seconds", [](const World& world, Entity hero) -> double {
    const auto& act = world.get<Act>(hero);
    return act.busy() ? act.phase / act.rate * step_seconds : 0;
  });
  probe("health", [](const World& world, Entity hero) -> double { return world.get<Fighter>(hero).health; });
  probe("posture", [](const World& world, Entity hero) -> double { return world.get<Fighter>(hero).posture; });
  probe("hit_pause", [](const World& world, Entity hero) -> double { return world.get<Fighter>(hero).hit_pause; });
  probe("queued",
        [](const World& world, Entity hero) -> double { return world.get<Arms>(hero).buffer.waiting.size(); });
  probe("target", [](const World& world, Entity hero) -> double { return world.get<Arms>(hero).swing.target.id; });
  probe("locked", [](const World& world, Entity hero) -> double { return world.get<Sight>(hero).locked.id; });
  probe("threat", [](const World& world, Entity hero) -> double { return world.get<Arms>(hero).threat.attacker.id; });
  probe("duellists", [](const World& world, Entity hero) -> double { return world.get<Ring>(hero).duellists.size(); });
  probe("guard",
        [](const World& world, Entity hero) -> double { return static_cast<int>(world.get<Arms>(hero).guard.window); });
  for (const std::string name : {"accepted", "buffered", "refused", "expired", "overflow"}) {
    book.probes.push_back(field_probe<Arms>("combat." + name, "buffer.counts." + name));
  }
  for (const std::string name : {"combo", "swing_speed", "tired", "draw", "hits_landed", "punish_steps"}) {
    book.probes.push_back(field_probe<Arms>("combat." + name, name));
  }
  int contact = 0;
  for (const std::string name : {"damaging", "blocked", "perfect", "dodged", "guard_broken"}) {
    book.probes.push_back(hero_probe("combat." + name, [index = contact++](const World& world, Entity hero) {
      return world.get<Arms>(hero).contacts_taken[index];
    }));
  }
  book.probes.push_back(field_probe<Stamina>("combat.stamina", "left"));
  book.probes.push_back(field_probe<Footing>("combat.redirect", "redirect"));
  book.probes.push_back(field_probe<Ring>("combat.pressers", "pressers"));
}

void audit_combat(Drive& drive) {
  const auto& arms = own<Arms>(drive);
  drive.expect("contacts beyond what an action allows", arms.excess_contacts, "too_many_contacts").equals(0);
  drive.expect_that("the buffer's outcomes add up to its presses", arms.buffer.adds_up(), "buffer_unaccounted");
}

}  // namespace

void Bout::operator()(World& world) const {
  const Entity hero = spawn_commander(world, at, 0, mode);
  auto& fighter = world.get<Fighter>(hero);
  fighter.weapon = weapon;
  fighter.posture = posture;
  if (health > 0) fighter.health = fighter.most_health = health;
  world.get<Stamina>(hero) = {.left = stamina, .most = std::max(stamina, 100.f)};
  for (const Vec2 place : enemies) {
    spawn_fighter(world,
                  {.kind = kind, .at = place, .yaw = yaw_of(at - place), .health = enemy_health, .passive = passive});
  }
}

std::vector<Entity> enemies_in(const World& world) {
  std::vector<Entity> found;
  world.each([&](Entity entity, const Body& body) {
    if (body.team == Team::theirs) found.push_back(entity);
  });
  std::sort(found.begin(), found.end());
  return found;
}

float enemy_health_lost(const World& world) {
  float lost = 0;
  for (const Entity enemy : enemies_in(world)) {
    lost += world.get<Fighter>(enemy).most_health - world.get<Fighter>(enemy).health;
  }
  return lost;
}

Script tap_at_time(Drive& drive, double seconds, const char* button) {
  co_await at_time(drive, seconds);
  drive.tap(button);
}

Script await_threat(Drive& drive, int steps) {
  co_await drive.until("a blow is about to land", [&] {
    const Threat& threat = own<Arms>(drive).threat;
    return threat.attacker && threat.steps <= steps;
  });
}

Script await_rest(Drive& drive) {
  co_await drive.ticks(1);
  co_await drive.until("his move is over", [&] { return !own<Act>(drive).busy(); }, 3);
}

void add_combat_scenarios(Book& book) {
  add_combat_probes(book);
  book.audits.emplace_back(audit_combat);
  add_attack_scenarios(book);
  add_grammar_scenarios(book);
  add_defence_scenarios(book);
  add_ring_scenarios(book);
}

}  // namespace commander
