#pragma once

#include <algorithm>
#include <vector>

#include "book.hpp"
#include "rules/army/army.hpp"

namespace commander {

void add_marching_scenarios(Book& book);
void add_clash_scenarios(Book& book);
void add_order_scenarios(Book& book);

/// Calls `look` after each tick until that time, so that what it sees is the same at any frame rate.
template <class Look>
Script watch_crowd_until(Drive& drive, double seconds, Look look) {
  while (drive.now() < seconds) {
    co_await drive.ticks(1);
    look();
  }
}

inline Entity spawn_named_squad(World& world, std::string_view name, const SquadPlan& plan) {
  const Entity squad = spawn_squad(world, plan);
  world.add(squad, Label{name});
  return squad;
}

inline const Squad& squad_named(const Drive& drive, std::string_view name) {
  return drive.world().get<Squad>(drive.world().named(name));
}

/// The most that `measure(body)` comes to among a squad's living members.
template <class Read>
float most_in_squad(const Drive& drive, std::string_view name, Read measure) {
  const Entity squad = drive.world().named(name);
  float most = -1e9f;
  drive.world().each([&](const InSquad& member, const Body& body) {
    if (member.squad == squad) most = std::max(most, static_cast<float>(measure(body)));
  });
  return most;
}

/// In metres a second: the fastest that any body moved in the last step.
inline float fastest_body(const World& world) {
  float fastest = 0;
  world.each([&](const Body& body) {
    fastest = std::max(fastest, length(body.facts.velocity) + length(body.facts.push) / step_seconds);
  });
  return fastest;
}

inline int count_doing(const World& world, Move move) {
  int count = 0;
  world.each([&](const Act& act) { count += act.move == move ? 1 : 0; });
  return count;
}

}  // namespace commander
