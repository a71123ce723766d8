// The trace groups `input` and `motor`, and their audits.

#include <algorithm>

#include <reprise/render3d/pose.hpp>

#include "motor_audits.hpp"
#include "motor_parts.hpp"
#include "rules/combat/arms.hpp"
#include "rules/hero/legs.hpp"

namespace commander {
namespace {

void add_input_probes(Book& book) {
  const auto count = [&](const char* name, int EdgeCounts::* field) {
    book.probes.push_back({name, [field](const World& world) { return world.resource<Edges>().total().*field; }});
  };
  count("input.presses", &EdgeCounts::presses);
  count("input.releases", &EdgeCounts::releases);
  count("input.consumed", &EdgeCounts::consumed);
  count("input.refused", &EdgeCounts::refused);
  count("input.dropped", &EdgeCounts::dropped);
  book.probes.push_back({"input.step", [](const World& world) { return static_cast<double>(world.time().step); }});
  book.probes.push_back(resource_probe<Edges>("input.releases_of_control", "releases_of_control"));
  for (const std::string path : {"move.x", "move.y", "look.x", "look.y", "attack.held", "attack.held_steps",
                                 "heavy.held", "guard.held", "guard.held_steps", "sprint.held"}) {
    book.probes.push_back(resource_probe<Requests>("input." + path, path));
  }
  book.probes.push_back(field_probe<Sight>("input.view_yaw", "yaw"));
  book.probes.push_back(field_probe<Sight>("input.view_pitch", "pitch"));
}

void add_body_probes(Book& book) {
  const auto body = [&](const char* name, double (*read)(const Body&)) {
    book.probes.push_back(
        hero_probe(name, [read](const World& world, Entity hero) { return read(world.get<Body>(hero)); }));
  };
  body("motor.x", [](const Body& its) -> double { return its.at.x; });
  body("motor.z", [](const Body& its) -> double { return its.at.y; });
  body("motor.yaw", [](const Body& its) -> double { return its.yaw; });
  body("motor.lift", [](const Body& its) -> double { return its.lift; });
  body("motor.requested_speed", [](const Body& its) -> double { return length(its.facts.wanted); });
  body("motor.speed", [](const Body& its) -> double { return length(its.facts.velocity); });
  body("motor.carried_speed", [](const Body& its) -> double { return length(its.facts.carried); });
  body("motor.blocked", [](const Body& its) -> double { return its.facts.blocked; });
  body("motor.sliding", [](const Body& its) -> double { return its.facts.sliding; });
  body("motor.push", [](const Body& its) -> double { return length(its.facts.push); });
  body("motor.neighbours", [](const Body& its) -> double { return its.facts.neighbours; });
  body("motor.overlaps", [](const Body& its) -> double { return its.facts.overlaps; });
  body("motor.steering", [](const Body& its) -> double { return static_cast<int>(its.facts.steering); });
  body("motor.displacement", [](const Body& its) -> double {
    return length((its.facts.velocity + its.facts.carried) * step_seconds + its.facts.push);
  });
}

/// Where he is drawn in this frame, which lies between his last two steps.
void add_presented_probes(Book& book) {
  const auto presented = [&](const char* name, double (*read)(const Transform&, const Body&)) {
    book.probes.push_back(hero_probe(name, [read](const World& world, Entity hero) {
      return read(drawn_transform(world, hero), world.get<Body>(hero));
    }));
  };
  presented("motor.presented.x", [](const Transform& drawn, const Body&) -> double { return drawn.position.x; });
  presented("motor.presented.y", [](const Transform& drawn, const Body&) -> double { return drawn.position.y; });
  presented("motor.presented.z", [](const Transform& drawn, const Body&) -> double { return drawn.position.z; });
  presented("motor.presented.yaw", [](const Transform& drawn, const Body&) -> double {
    return yaw_of(flat(drawn.rotation * Vec3(0, 0, -1)));
  });
  presented("motor.presented.lag",
            [](const Transform& drawn, const Body& its) -> double { return distance(flat(drawn.position), its.at); });
}

void audit_edges(Drive& drive) {
  std::vector<std::string_view> waiting;
  for (const InputBuffer* buffer : {&own<Legs>(drive).buffer, &own<Arms>(drive).buffer}) {
    for (const WaitingPress& press : buffer->waiting) waiting.push_back(name_of(static_cast<Button>(press.action)));
  }
  for (const Bound& bound : edge_bounds(drive.world().resource<Edges>(), static_cast<int>(waiting.size()))) {
    drive.expect(bound.name, bound.value, bound.code).at_most(bound.most);
  }
  // The lab's ledger, which is kept apart from the rules' own, would take a press that still waits for a lost one.
  for (const Action& action : drive.game().service<const ActionMap>().actions()) {
    if (action.kind != ActionKind::button && action.kind != ActionKind::pointer) continue;
    drive.expect_releases_handled(action.name);
    if (std::ranges::count(waiting, action.name) > 0) continue;
    drive.expect_presses_handled(action.name, drive.world().resource<Edges>().total().dropped);
  }
}

void audit_motor(Drive& drive) {
  for (const Bound& bound : motor_bounds(own<MotorLog>(drive))) {
    drive.expect(bound.name, bound.value, bound.code).at_most(bound.most);
  }
}

}  // namespace

void add_motor_probes(Book& book) {
  add_input_probes(book);
  add_body_probes(book);
  add_presented_probes(book);
  for (const std::string path :
       {"velocity.x", "velocity.y", "sprinting", "moving", "airborne", "roll_step", "invulnerable"}) {
    book.probes.push_back(field_probe<Motor>("motor." + path, path));
  }
  book.probes.push_back(field_probe<Legs>("motor.desired.x", "desired.x"));
  book.probes.push_back(field_probe<Legs>("motor.desired.y", "desired.y"));
  book.probes.push_back(field_probe<MotorLog>("motor.walkable", "walkable"));
  book.probes.push_back(field_probe<MotorLog>("motor.snap_back", "snap_back"));
  book.probes.push_back(
      {"motor.direct", [](const World& world) { return world.resource<Command>().mode == Mode::direct ? 1 : 0; }});
  book.audits.emplace_back(audit_edges);
  book.audits.emplace_back(audit_motor);
}

}  // namespace commander
