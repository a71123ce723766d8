#include <fmt/format.h>

#include <set>

#include "duel.hpp"
#include "rules/combat/shots.hpp"
#include "rules/enemies/perils.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

struct Bout {
  const char* name;
  EnemyKind kind;
  /// In tiles, with its walls, its roof and its floor.
  IVec2 room;
  Milestone ability;
  void (*fight)(Pad&);
};

constexpr std::array<Bout, 3> bouts{
    {{"warden", EnemyKind::warden, {36, 16}, Milestone::found_tether, fight_warden},
     {"dredger", EnemyKind::dredger, {36, 16}, Milestone::found_thrusters, fight_dredger},
     {"herald", EnemyKind::herald, {16, 26}, Milestone::found_claws, fight_herald}}};

/// She has what she would have by then, and both optional finds.
void stage_bout(const Room& room, const Bout& bout) {
  const std::string roof(bout.room.x, '#'), row = "#" + std::string(bout.room.x - 2, ' ') + "#";
  std::vector<std::string_view> rows(bout.room.y - 1, row);
  rows[0] = roof;
  room.terrain(rows);
  room.hero_at(56, 0);
  const Vec2 size = Vec2(bout.room) * tile_size;
  const Rect arena = span(tile_size, size.x - tile_size, 0, size.y - 2 * tile_size);
  room.world.resource<Section>().view = arena.grown(2 * tile_size);
  room.world.add(spawn_enemy(room.world, bout.kind, Temper::fights, spot(size.x / 2, 0), arena), Label{"foe"});
  for (const float sixths : {1.f, 3.f, 5.f}) {
    if (bout.kind == EnemyKind::warden) spawn_anchor(room.world, spot(size.x * sixths / 6, 10 * tile_size));
  }
  for (const Milestone later : {Milestone::found_thrusters, Milestone::found_claws}) {
    if (later > bout.ability) room.forget(later);
  }
}

void make_her_last(const Room& room) { room.hero<Combatant>().health = room.hero<Combatant>().most_health = 2000; }

int count_leavings(const World& world) {
  int count = 0;
  world.each([&](const Shot& shot) { count += shot.team == Team::enemy ? 1 : 0; });
  world.each([&](const Peril&) { ++count; });
  world.each([&](const Enemy& enemy) { count += is_boss(enemy.kind) ? 0 : 1; });
  return count;
}

/// What a whole fight showed.
struct Witness {
  void watch(const Play& play) {
    const Boss& boss = play.get<Boss>("foe");
    const AbilityLane& lane = play.get<Enemy>("foe").lane;
    const bool pauses = boss.state == BossState::roaring || boss.state == BossState::dying;
    if (pauses) leavings += count_leavings(play.world());
    if (boss.state == BossState::roaring) roared.insert(boss.phase);
    if (lane.phase == AbilityPhase::windup) wound_up = lane.step + 1;
    if (lane.entered(AbilityPhase::active)) {
      attacks.insert(boss.attack);
      least_steps = std::min(least_steps, wound_up);
    }
    play.world().each([&](const Peril& peril) { least_steps = std::min(least_steps, peril.warning); });

    const std::string quoted = boss.state == BossState::attacking ? to_json(boss.attack) : to_json(boss.state);
    const std::string name = quoted.substr(1, quoted.find('"', 1) - 1);
    if (boss.steps == 36 && boss.state != BossState::stalking) photograph(play, name);
    if (boss.steps == 100 && (pauses || boss.exposed)) photograph(play, name + "_later");
    if (lane.active() && lane.step == 5) photograph(play, name + "_strikes");
    if (lane.phase == AbilityPhase::recovery && lane.step == 14) photograph(play, name + "_ends");
  }

  void photograph(const Play& play, const std::string& name) {
    if (pictures.insert(name).second) play.drive.picture(name);
  }

  std::set<int> roared;
  std::set<BossAttack> attacks;
  std::set<std::string> pictures;
  int leavings = 0, wound_up = 0, least_steps = steps_in(10);
};

Script win_bout(Play play, Bout bout) {
  const Entity boss = play.named("foe");
  Pad pad{play};
  Witness witness;
  while (play.world().alive(boss) && play.count(Deed::died) == 0 && play.drive.now() < 120) {
    witness.watch(play);
    bout.fight(pad);
    co_await pad.step();
  }
  play.check("it is defeated", !play.world().alive(boss));
  play.check("seconds", play.drive.now(), between(45, 90));
  play.check("damage", play.damage(), exactly(0));
  play.check("phases that began with a roar", static_cast<double>(witness.roared.size()), exactly(3));
  play.check("kinds of attack", static_cast<double>(witness.attacks.size()), exactly(4));
  play.check("the least warning", witness.least_steps * step_seconds, at_least(least_warning));
  play.check("left behind by a phase", witness.leavings, exactly(0));
  play.check("left behind at the end", count_leavings(play.world()), exactly(0));
}

Script get_nowhere(Play play, Bout bout) {
  Pad pad{play};
  for (int step = 0; step < steps_in(50); ++step) {
    step < steps_in(16) ? bout.fight(pad) : try_everything(pad);
    co_await pad.step();
  }
  const int openings = play.get<Boss>("foe").openings;
  play.check("only the Warden stays shut", bout.kind == EnemyKind::warden ? openings == 0 : openings > 3);
  play.check("the boss's damage", play.damage("foe"), exactly(0));
}

Script sling_a_drone(Play play) {
  Pad pad{play};
  while (!play.get<Boss>("foe").exposed && play.drive.now() < 40) {
    sling_drone(pad);
    co_await pad.step();
  }
  play.check("the shield is down", play.get<Boss>("foe").exposed);
  play.check("a throw did it", play.tether().last_release == Release::thrown);
}

Script end_a_phase_among_drones(Play play, BossState next) {
  const auto drone = [&] { return play.world().query<const Minion>().first(); };
  co_await play.drive.until("it has sent out a drone", [&] { return static_cast<bool>(drone()); }, 20);
  Pad pad{play};
  int before = 0;
  while (play.get<Boss>("foe").state != next && play.drive.now() < 30) {
    before = count_leavings(play.world());
    reel_in_and_strike(pad);
    co_await pad.step();
  }
  play.check("the phase is over", play.get<Boss>("foe").state == next);
  play.check("what it had in the room", before, at_least(1));
  play.check("what is left", count_leavings(play.world()), exactly(0));
}

Script meet_a_surge(Play play, bool twice) {
  const auto coming = [&] {
    bool near = false;
    play.world().each([&](const Transform& transform, const Peril& peril) {
      const float seconds = std::max(peril.warning - peril.age, 0) * step_seconds +
                            (start.x + play.x() - transform.position.x) / peril.velocity.x;
      near = near || (peril.kind == PerilKind::surge && peril.velocity.x < 0 && seconds < (twice ? 0.66f : 0.36f));
    });
    return near;
  };
  co_await play.until("a surge is near", coming);
  const float before = play.damage();
  Pad pad{play};
  pad.hop(twice);
  for (int step = 0; step < steps_per_second; ++step) co_await pad.step();
  play.check("the surge's damage", play.damage() - before, exactly(twice ? 0 : 14));
}

}  // namespace

void add_bosses(Book& book) {
  for (const Bout& bout : bouts) {
    const std::string name = bout.name;
    const Staging staging = [bout](const Room& room) { stage_bout(room, bout); };
    book.add(name + "_telegraphs", "It winds up for at least 0.35 s before it can hurt.", staging,
             warns_before_it_hurts);
    book.add(name + "_is_beaten", "It is beaten unhurt through three phases, and none leaves anything behind.", staging,
             [bout](Play play) { return win_bout(play, bout); });
    book.add(
        name + "_needs_its_ability", "Without the area's ability, neither that fight nor any other attack hurts it.",
        [bout](const Room& room) {
          stage_bout(room, bout);
          room.forget(bout.ability);
          make_her_last(room);
        },
        [bout](Play play) { return get_nowhere(play, bout); });
  }
  book.add(
      "warden_is_opened_by_a_drone", "One of its own drones, thrown at the Warden, brings down its shield.",
      [](const Room& room) {
        stage_bout(room, bouts[0]);
        make_her_last(room);
      },
      sling_a_drone);
  for (const bool last : {false, true}) {
    book.add(
        last ? "warden_dies_with_its_drones" : "warden_roars_its_drones_away", "The end of a phase removes its drones.",
        [last](const Room& room) {
          stage_bout(room, bouts[0]);
          make_her_last(room);
          const Entity warden = room.world.named("foe");
          Combatant& body = room.world.get<Combatant>(warden);
          body.health = 1 + (last ? 0 : body.most_health * 2 / 3);
          room.world.get<Boss>(warden).phase = last ? 3 : 1;
        },
        [last](Play play) { return end_a_phase_among_drones(play, last ? BossState::dying : BossState::roaring); });
  }
  const Staging at_the_dredger = [](const Room& room) { stage_bout(room, bouts[1]); };
  book.add("surge_tops_one_jump", "The best-timed single jump doesn't clear a surge.", at_the_dredger,
           [](Play play) { return meet_a_surge(play, false); });
  book.add("surge_passes_under_two_jumps", "A double jump clears a surge.", at_the_dredger,
           [](Play play) { return meet_a_surge(play, true); });
}

}  // namespace metroidvania
