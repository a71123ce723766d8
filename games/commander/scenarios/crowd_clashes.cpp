// Soldiers who fight, and those who don't.

#include <algorithm>
#include <utility>

#include "crowd.hpp"
#include "rules/mission/mission.hpp"

namespace commander {
namespace {

void stage_against_post(World& world, Kind kind) {
  world.add(spawn_fighter(world, {.at = {1, -6}, .health = 4000, .passive = true}), Label{"post"});
  spawn_named_squad(world, "ours", {.kind = kind, .yaw = pi / 2, .count = 1});
}

Script strike_the_post(Drive& drive, Kind kind, Move move, Limit range) {
  const World& world = drive.world();
  const Entity post = world.named("post"), soldier = world.query<With<InSquad>>().first();
  int hits = 0, untimely = 0;
  float health = 4000;
  co_await watch_crowd_until(drive, 8, [&] {
    if (std::exchange(health, world.get<Fighter>(post).health) == world.get<Fighter>(post).health) return;
    const auto& act = world.get<Act>(soldier);
    ++hits;
    const float live = spec_of(move).live_from;
    untimely += act.move == move && (kind == Kind::archer ? act.phase > live : act.passed(live)) ? 0 : 1;
  });
  const auto& body = world.get<Body>(soldier);
  const Vec2 offset = world.get<Body>(post).at - body.at;
  drive.expect("hits", hits).is(between(2, 5));
  drive.expect("hits outside its move's mark", untimely, "untimely_blow").equals(0);
  drive.expect("damage", 4000 - health).near(hits * static_cast<double>(spec_of(kind).damage), 0.01);
  drive.expect("its distance", length(offset)).is(range);
  drive.expect("its facing", abs(angle_delta(body.yaw, yaw_of(offset)))).at_most(0.05);
}

void add_strike(Book& book, const char* id, const char* claim, Kind kind, Move move, Limit range) {
  book.add(
      id, claim, [kind](World& world) { stage_against_post(world, kind); },
      [=](Drive& drive) { return strike_the_post(drive, kind, move, range); });
}

float most_hurt(const World& world) {
  float most = 0;
  world.each([&](const Fighter& fighter, const Body& body) {
    if (body.team == Team::ours) most = std::max(most, fighter.most_health - fighter.health);
  });
  return most;
}

Script win_and_march_on(Drive& drive) {
  const World& world = drive.world();
  const Entity theirs = world.named("theirs");
  co_await drive.until("the idle squad answers", [&] { return squad_named(drive, "theirs").fighting; }, 4);
  co_await drive.until("it is destroyed", [&] { return !world.alive(theirs); }, 25);
  const double ended = drive.now();
  drive.expect("the worst hurt of ours", most_hurt(world)).at_least(1);
  co_await drive.seconds(12);
  drive.expect("distance from the goal", distance(squad_named(drive, "ours").middle, Vec2(0, -16)), "never_arrived")
      .at_most(0.5);
  drive.expect("corpses", count_doing(world, Move::death)).at_least(1);
  co_await at_time(drive, ended + 28);
  drive.expect("corpses later", count_doing(world, Move::death)).equals(0);
}

Script work_then_flee(Drive& drive) {
  const World& world = drive.world();
  co_await drive.seconds(1);
  drive.expect("at work or grazing", count_doing(world, Move::work)).at_least(4);
  float nearest = 99;
  co_await watch_crowd_until(drive, 12, [&] {
    const Vec2 raider = squad_named(drive, "raider").middle;
    const auto nearness = [&](const Body& body) { return -distance(body.at, raider); };
    nearest = std::min({nearest, -most_in_squad(drive, "workers", nearness), -most_in_squad(drive, "sheep", nearness)});
  });
  drive.expect("the nearest that the raider came", nearest, "never_fled").is(between(4, 9));
}

Script cheer_the_victory(Drive& drive) {
  co_await drive.seconds(3);
  drive.expect("cheering", count_doing(drive.world(), Move::cheer)).equals(6);
  drive.expect("how far the Host has run", -squad_named(drive, "theirs").middle.y).at_least(12);
}

Script answer_the_archer(Drive& drive) {
  const World& world = drive.world();
  const Entity archer = world.named("archer");
  co_await drive.until("they kill the archer", [&] { return !world.get<Fighter>(archer).alive(); }, 20);
  drive.expect("the archer's place", distance(world.get<Body>(archer).at, Vec2(0, -12))).at_most(0.5);
}

}  // namespace

void add_clash_scenarios(Book& book) {
  add_strike(book, "army_swordsman", "A swordsman turns, closes, and hurts at his slash's mark.", Kind::swordsman,
             Move::foe_slash, between(1.1, 1.6));
  add_strike(book, "army_spearman", "A spearman thrusts from beyond a sword's reach.", Kind::spearman, Move::foe_thrust,
             between(1.8, 2.5));
  add_strike(book, "army_archer", "An archer turns, and shoots from where he stands.", Kind::archer, Move::shoot,
             near(6.08, 0.05));
  book.add(
      "army_clash", "An advance fights what it meets and then goes on. The dead lie a while, and go.",
      [](World& world) {
        spawn_named_squad(world, "ours",
                          {.count = 8, .columns = 4, .order = {.kind = Order::Kind::advance, .to = {0, -16}}});
        spawn_named_squad(world, "theirs",
                          {.kind = Kind::spearman, .team = Team::theirs, .at = {1, -10}, .yaw = pi, .count = 3});
      },
      win_and_march_on);
  book.add(
      "army_answers_arrows",
      "A squad that is shot at from beyond its notice goes for the archer, who has no squad and stands still.",
      [](World& world) {
        spawn_squad(world, {.count = 6, .columns = 3});
        world.add(spawn_fighter(world, {.kind = Kind::archer, .at = {0, -12}, .yaw = pi}), Label{"archer"});
      },
      answer_the_archer);
  book.add(
      "army_villagers_flee", "Workers work and sheep graze, until an enemy comes near.",
      [](World& world) {
        spawn_named_squad(world, "workers", {.kind = Kind::worker, .at = {-2, 0}, .count = 4});
        spawn_named_squad(world, "sheep", {.kind = Kind::sheep, .at = {3, 0}, .count = 4});
        spawn_named_squad(world, "raider",
                          {.team = Team::theirs,
                           .at = {0, -18},
                           .yaw = pi,
                           .count = 1,
                           .order = {.kind = Order::Kind::advance, .to = {0, 10}}});
      },
      work_then_flee);
  book.add(
      "army_cheers", "When the battle is won, our soldiers cheer and the Host runs.",
      [](World& world) {
        world.resource<Mission>().phase = Phase::won;
        spawn_squad(world, {.count = 6});
        spawn_named_squad(world, "theirs", {.team = Team::theirs, .at = {0, -6}, .count = 2});
      },
      cheer_the_victory);
}

}  // namespace commander
