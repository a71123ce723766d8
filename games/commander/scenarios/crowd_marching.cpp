// Formations and routes.

#include <algorithm>
#include <utility>

#include "crowd.hpp"

namespace commander {
namespace {

void send_named(Drive& drive, std::string_view name, const Order& order) {
  drive.send(OrderGiven{{drive.world().named(name)}, order});
}

/// How far the worst placed of a squad of 8 by 3 is from its place.
float disorder_of(const Drive& drive, std::string_view name) {
  const Squad& squad = squad_named(drive, name);
  float worst = 0;
  drive.world().each([&](const InSquad& member, const Body& body) {
    const int file = member.place % 8, rank = member.place / 8;
    const Vec2 post = right_of(squad.yaw) * (static_cast<float>(file) - 3.5f) * 1.2f +
                      forward_of(squad.yaw) * static_cast<float>(1 - rank) * 1.35f;
    worst = std::max(worst, distance(body.at, squad.anchor + post));
  });
  return worst;
}

void expect_formed_at(Drive& drive, Vec2 place) {
  drive.expect("distance from the goal", distance(squad_named(drive, "squad").middle, place), "never_arrived")
      .at_most(0.4);
  drive.expect("disorder on arriving", disorder_of(drive, "squad"), "straggler").at_most(0.4);
  drive.expect("the fastest at rest", fastest_body(drive.world()), "jitter").equals(0);
}

Script march_and_wheel(Drive& drive) {
  float disorder = 0, jolt = 0;
  std::vector<Vec2> velocities(24);
  const auto look = [&] {
    disorder = std::max(disorder, disorder_of(drive, "squad"));
    drive.world().each([&](const InSquad& member, const Body& body) {
      const Vec2 before = std::exchange(velocities[member.place], body.facts.velocity);
      jolt = std::max(jolt, distance(before, body.facts.velocity) / step_seconds);
    });
  };
  send_named(drive, "squad", {.kind = Order::Kind::move, .to = {0, -20}});
  co_await watch_crowd_until(drive, 3, look);
  send_named(drive, "squad", {.kind = Order::Kind::move, .to = {12, -6}, .facing = {1, 0}});
  co_await watch_crowd_until(drive, 14, look);
  drive.expect("disorder on the march", disorder, "formation_broke").at_most(0.6);
  drive.expect("the hardest acceleration", jolt, "jolt").at_most(9.1);
  drive
      .expect("the worst facing",
              most_in_squad(drive, "squad", [](const Body& body) { return abs(angle_delta(body.yaw, -pi / 2)); }))
      .at_most(0.05);
  expect_formed_at(drive, {12, -6});
}

/// Marches until the squad has been at rest at the end of its order.
Script march_to_rest(Drive& drive, Vec2 goal, double patience) {
  int in_solids = 0;
  send_named(drive, "squad", {.kind = Order::Kind::move, .to = goal});
  co_await drive.seconds(1);
  for (int still = 0; still < 30 && drive.now() < patience;) {
    co_await drive.ticks(1);
    in_solids +=
        most_in_squad(drive, "squad",
                      [&](const Body& body) { return !field_of(drive.world()).walkable(body.at, body.radius); }) > 0
            ? 1
            : 0;
    still = fastest_body(drive.world()) == 0 ? still + 1 : 0;
  }
  drive.expect("steps inside a solid", in_solids, "inside_solid").equals(0);
  drive.expect("seconds taken", drive.now(), "never_arrived").at_most(patience - 0.1);
}

Script march_and_form(Drive& drive, Vec2 goal, double patience) {
  co_await march_to_rest(drive, goal, patience);
  expect_formed_at(drive, goal);
}

/// From one edge of the field to the other, but for the piece at `gate`.
FieldPlan walled_field(int gate) {
  FieldPlan plan{.size = {34, 40}};
  for (int x = -16; x <= 16; x += 2) {
    if (x != gate) plan.pieces.push_back({Piece::Kind::wall, Vec2(x, 0)});
  }
  return plan;
}

Script march_to_shut_wall(Drive& drive) {
  co_await march_to_rest(drive, {0, -8}, 14);
  drive.expect("their place", squad_named(drive, "squad").middle.y).is(between(0.7, 3));
}

/// The alleys between them are wide enough for a person, but lie within the footprints.
void stage_row_of_houses(World& world) {
  lay_field(world, {.pieces = {{.at = {-5.7f, 0}}, {.at = {-1.9f, 0}}, {.at = {1.9f, 0}}, {.at = {5.7f, 0}}}});
  spawn_named_squad(
      world, "runner",
      {.kind = Kind::archer, .at = {0, 6}, .count = 1, .order = {.kind = Order::Kind::move, .to = {0, -6}}});
  spawn_commander(world, {1, 3}, 0);
}

Script compare_body_and_footprint(Drive& drive) {
  const auto captain = [&]() -> const Body& { return drive.world().get<Body>(hero_of(drive.world())); };
  const PieceShape house = shape_of(Piece::Kind::house);
  float widest = 0;
  const auto look = [&] { widest = std::max(widest, abs(squad_named(drive, "runner").middle.x)); };
  drive.steer("move", {0, 1});
  co_await watch_crowd_until(drive, 1.5, look);
  drive.expect("the commander at the facade", captain().at.y).near(house.body.y / 2 + captain().radius, 0.01);
  drive.steer("move", {-0.5f, 0.85f});
  co_await watch_crowd_until(drive, 4.5, look);
  drive.steer("move", {});
  drive.expect("the commander past the alley", captain().at.y, "held_up").at_most(-1.6);
  co_await watch_crowd_until(drive, 14, look);
  drive.expect("the route's widest", widest, "entered_footprint").at_least(5.7 + house.footprint.x / 2);
  drive.expect("the runner's place", squad_named(drive, "runner").middle.y, "never_arrived").near(-6, 0.4);
}

}  // namespace

void add_marching_scenarios(Book& book) {
  book.add(
      "army_march_and_wheel", "A squad marches and wheels in its ranks, smoothly, and then stands quite still.",
      [](World& world) { spawn_named_squad(world, "squad", {}); }, march_and_wheel);
  book.add(
      "army_through_gate", "A squad finds a gate two metres wide, files through it and forms up beyond.",
      [](World& world) {
        lay_field(world, walled_field(6));
        spawn_named_squad(world, "squad", {.at = {-2, 7}});
      },
      [](Drive& drive) { return march_and_form(drive, {-2, -9}, 35); });
  book.add(
      "army_round_cliff", "A squad goes round a hill that is too steep to climb.",
      [](World& world) {
        lay_field(world, {.size = {40, 40}, .hills = {{.radius = 5, .top = 2, .height = 5}}});
        spawn_named_squad(world, "squad", {.at = {0, 9}});
      },
      [](Drive& drive) { return march_and_form(drive, {0, -12}, 32); });
  book.add(
      "army_no_way", "Sent where no way leads, a squad goes as near as it can and comes to rest.",
      [](World& world) {
        lay_field(world, walled_field(99));
        spawn_named_squad(world, "squad", {.at = {0, 7}});
      },
      march_to_shut_wall);
  book.add("army_body_and_footprint",
           "The commander walks up to a house and down an alley, where footprints send a route the long way round.",
           stage_row_of_houses, compare_body_and_footprint);
}

}  // namespace commander
