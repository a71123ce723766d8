// The player's orders.

#include <algorithm>

#include "crowd.hpp"

namespace commander {
namespace {

void stage_two_squads(World& world) {
  spawn_named_squad(world, "left", {.at = {-6, 0}, .count = 8, .columns = 4});
  spawn_named_squad(world, "right", {.at = {6, 0}, .count = 8, .columns = 4});
  spawn_named_squad(world, "enemy", {.team = Team::theirs, .at = {30, 30}, .count = 2});
}

Script order_side_by_side(Drive& drive) {
  const World& world = drive.world();
  drive.send(OrderGiven{{world.named("right"), world.named("left")}, {.kind = Order::Kind::move, .to = {0, -8}}});
  co_await drive.seconds(9);
  const Squad &left = squad_named(drive, "left"), &right = squad_named(drive, "right");
  drive.expect("their middle from the goal", distance((left.middle + right.middle) / 2.f, Vec2(0, -8))).at_most(0.3);
  drive.expect("from left to right", right.middle.x - left.middle.x).is(between(5, 7));
  drive.expect_that("both hold, facing the way they came", left.order.kind == Order::Kind::hold &&
                                                               right.order.kind == Order::Kind::hold &&
                                                               abs(left.yaw) + abs(right.yaw) < 0.05f);
}

Script give_bad_orders(Drive& drive) {
  using enum Order::Kind;
  const Entity left = drive.world().named("left"), enemy = drive.world().named("enemy");
  const Entity soldier = drive.world().query<With<InSquad>>().first();
  drive.send(OrderGiven{{enemy, soldier, Entity(), Entity{123456}}, {.kind = move, .to = {0, -8}}});
  drive.send(OrderGiven{{}, {.kind = advance}});
  drive.send(OrderGiven{{left}, {.kind = attack}});
  drive.send(OrderGiven{{left}, {.kind = attack, .target = drive.world().named("right")}});
  drive.send(OrderGiven{{left}, {.kind = move, .to = {3e38f, 0}}});
  drive.send(OrderGiven{{left}, {.kind = move, .facing = {3e38f, 3e38f}}});
  float fastest = 0;
  co_await watch_crowd_until(drive, 1, [&] { fastest = std::max(fastest, fastest_body(drive.world())); });
  drive.expect("the fastest after bad orders", fastest, "obeyed_bad_order").equals(0);

  drive.send(OrderGiven{{left, left}, {.kind = move, .to = {-6, -500}}});
  co_await drive.seconds(2);
  drive.expect("a goal off the field", distance(squad_named(drive, "left").order.to, Vec2(-6, -40))).at_most(0.01);
  drive.send(OrderGiven{{left}, {.kind = hold}});
  co_await drive.seconds(1.5);
  drive.expect("the way made before the halt", -squad_named(drive, "left").middle.y).is(between(2, 5));
  drive.expect("the fastest after a halt", fastest_body(drive.world())).equals(0);
}

Script send_him_with_squads(Drive& drive) {
  const Entity hero = hero_of(drive.world()), squad = drive.world().named("left");
  drive.send(OrderGiven{{hero, squad}, {.kind = Order::Kind::advance, .to = {0, -20}}});
  co_await drive.seconds(1);
  drive.expect("metres that he charges", length(drive.world().get<Body>(hero).at)).equals(0);
  drive.send(OrderGiven{{hero, squad}, {.kind = Order::Kind::move, .to = {0, -20}}});
  co_await drive.seconds(1);
  drive.expect("metres that he marches", length(drive.world().get<Body>(hero).at)).at_least(2);
}

Script order_the_commander(Drive& drive) {
  const Entity hero = hero_of(drive.world());
  const auto body = [&]() -> const Body& { return drive.world().get<Body>(hero); };
  drive.send(OrderGiven{{hero}, {.kind = Order::Kind::move, .to = {0, -5}}});
  co_await drive.seconds(1);
  drive.expect_that("a route steers him", body().facts.steering == Steering::route);
  co_await at_time(drive, 6);
  drive.expect("his distance from the goal", distance(body().at, Vec2(0, -5)), "never_arrived").at_most(0.2);

  const OrderGiven onward{{hero}, {.kind = Order::Kind::move, .to = {20, -5}}};
  drive.send(onward);
  co_await drive.seconds(1);
  drive.tap("mode");
  co_await drive.seconds(0.3);
  drive.send(onward);
  co_await drive.seconds(0.3);
  drive.expect("his speed in direct control", length(body().facts.velocity), "order_leaked").equals(0);
  drive.tap("mode");
  co_await drive.seconds(0.5);
  drive.expect("his speed on leaving it", length(body().facts.velocity), "order_leaked").equals(0);
}

Script march_past_then_attack(Drive& drive) {
  const World& world = drive.world();
  const Entity ours = world.named("ours"), far = world.named("far");
  int blows = 0;
  drive.send(OrderGiven{{ours}, {.kind = Order::Kind::move, .to = {0, -10}}});
  co_await watch_crowd_until(drive, 5, [&] { blows += squad_named(drive, "ours").fighting ? 1 : 0; });
  drive.expect("steps spent fighting on a move", blows).equals(0);
  drive.send(OrderGiven{{ours}, {.kind = Order::Kind::attack, .target = far}});
  co_await drive.until("the target is destroyed", [&] { return !world.alive(far); }, 25);
  co_await drive.seconds(1);
  drive.expect_that("it then holds", squad_named(drive, "ours").order.kind == Order::Kind::hold);
  drive.expect_that("it left the other alone", world.get<Fighter>(world.named("bystander")).health == 100);
}

}  // namespace

void add_order_scenarios(Book& book) {
  book.add("army_orders_side_by_side", "Squads that are sent together end side by side, without crossing.",
           stage_two_squads, order_side_by_side);
  book.add("army_orders_refused",
           "Orders to the enemy, to nobody, at a friend or to nowhere move nobody, and a halt is obeyed.",
           stage_two_squads, give_bad_orders);
  book.add(
      "army_orders_commander", "Overhead he follows a route round a house, and taking control ends it.",
      [](World& world) {
        lay_field(world, {.pieces = {{}}});
        spawn_commander(world, {0, 5}, 0, Mode::overhead);
      },
      order_the_commander);
  book.add(
      "army_orders_spare_commander", "He marches with squads, but stays behind when they are sent to fight.",
      [](World& world) {
        spawn_named_squad(world, "left", {.at = {-6, 0}, .count = 8, .columns = 4});
        spawn_commander(world, {}, 0, Mode::overhead);
      },
      send_him_with_squads);
  book.add(
      "army_orders_attack", "A move passes an enemy by, and an attack destroys its target.",
      [](World& world) {
        spawn_named_squad(world, "ours", {.count = 6, .columns = 3});
        spawn_named_squad(world, "far", {.kind = Kind::archer, .team = Team::theirs, .at = {0, -26}, .count = 1});
        world.add(spawn_fighter(world, {.at = {3, -2}, .health = 100}), Label{"bystander"});
      },
      march_past_then_attack);
}

}  // namespace commander
