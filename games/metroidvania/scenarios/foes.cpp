#include "duel.hpp"
#include "rules/combat/shots.hpp"
#include "rules/enemies/perils.hpp"

namespace metroidvania {
namespace {

struct Specimen {
  const char* name;
  EnemyKind kind;
  float x;
  float height = 0;
};

constexpr std::array<Specimen, 9> specimens{{{"walker", EnemyKind::walker, 60},
                                             {"drone", EnemyKind::drone, 100, 50},
                                             {"turret", EnemyKind::turret, -80, 80},
                                             {"loader", EnemyKind::loader, 60},
                                             {"crawler", EnemyKind::crawler, 100},
                                             {"leaper", EnemyKind::leaper, 110},
                                             {"lancer", EnemyKind::lancer, 140},
                                             {"wisp", EnemyKind::wisp, 100, 80},
                                             {"mortar", EnemyKind::mortar, 160}}};

Staging facing_one(EnemyKind kind, float x, float height = 0) {
  return [=](const Room& room) { room.fighter(kind, x, height); };
}

Script until_phase(Play play, AbilityPhase phase) {
  co_await play.until("its attack reaches that phase", [&] { return play.get<Enemy>("foe").lane.phase == phase; });
}

/// It stays on a ledge that ends at x 48, with the hero in sight across the gap.
Script keeps_its_footing(Play play) {
  co_await play.seconds(5);
  play.drive.expect(play.trace("foe_height", 0.2)).always(at_least(-1));
  play.check("it came to the edge, and no further", play.x("foe"), between(44, 72));
}

Script dies_to_the_blade(Play play) {
  const Entity foe = play.named("foe");
  Pad pad{play};
  for (int step = 0; step < steps_in(12) && play.world().alive(foe); ++step) {
    const Vec2 way = middle_of(play.world(), foe) - place_of(play.world(), play.named("hero"));
    pad.close_on(way.x, 30);
    pad.mash("melee", abs(way.x) < 44 && way.y > -50);
    co_await pad.step();
  }
  play.check(Deed::defeated, 1);
  play.check("blows, given and taken", play.count(Deed::hit), between(2, 10));
}

Script hunts_in_its_arena(Play play) {
  co_await play.until(Deed::hit);
  play.steer(left);
  co_await play.seconds(1.5f);
  float least = play.x("foe");
  for (int step = 0; step < steps_in(4); ++step) {
    if (play.x() < -130) play.steer(neutral);
    least = std::min(least, play.x("foe"));
    co_await play.steps(1);
  }
  play.check("the furthest that it went", least, at_least(-64));
}

void add_common_rules(Book& book, const Specimen& each) {
  const std::string name = each.name;
  book.add(name + "_dies_to_the_blade", "A few blows defeat it.", facing_one(each.kind, each.x, each.height),
           dies_to_the_blade);
  book.add(
      name + "_hunts_in_its_arena", "With an arena it finds her from beyond its sight, and doesn't follow her out.",
      [each](const Room& room) {
        const Entity foe =
            spawn_enemy(room.world, each.kind, Temper::fights, spot(300, each.height), span(-64, 340, 0, 160));
        room.world.add(foe, Label{"foe"});
      },
      hunts_in_its_arena);
  if (each.kind == EnemyKind::wisp || each.kind == EnemyKind::mortar) return;
  book.add(
      name + "_keeps_to_its_ledge", "Neither its walk nor its attack takes it into a pit.",
      [each](const Room& room) {
        room.terrain({}, false);
        room.block(48, 200, -16, 0);
        // A leaper would cross to ground that it could reach.
        const float x = each.kind == EnemyKind::leaper ? -90 : 0;
        room.block(x - 16, x + 8, -16, 0);
        room.hero_at(x, 0);
        room.fighter(each.kind, 75);
      },
      keeps_its_footing);
}

void add_runners(Book& book) {
  book.add(
      "crawler_passes_a_low_gap", "A crawler comes through a gap two tiles high, and lunges.",
      [](const Room& room) {
        room.block(70, 120, 32, 96);
        room.fighter(EnemyKind::crawler, 140);
      },
      [](Play play) -> Script {
        co_await until_phase(play, AbilityPhase::windup);
        const float from = play.x("foe");
        co_await until_phase(play, AbilityPhase::recovery);
        play.check("the lunge's length", from - play.x("foe"), at_least(50));
        play.check("damage", play.damage(), exactly(10));
      });

  book.add("leaper_lands_on_its_mark", "A leaper jumps at where she stood, so that stepping away escapes it.",
           facing_one(EnemyKind::leaper, 110), [](Play play) -> Script {
             play.steer(left);
             co_await play.seconds(0.4f);
             play.steer(neutral);
             co_await until_phase(play, AbilityPhase::recovery);
             play.check("where it lands", play.x("foe"), between(-12, 12));
             play.check("damage", play.damage(), exactly(0));
             play.drive.expect(play.trace("foe_height").peak()).is(at_least(50));
           });

  book.add(
      "lancer_is_stunned_by_a_wall", "Jumped over, a lancer runs into the wall and its posture breaks.",
      [](const Room& room) {
        room.block(-80, -48, 0, 160);
        room.fighter(EnemyKind::lancer, 140);
      },
      [](Play play) -> Script {
        co_await play.until("it is near", [&] { return play.x("foe") < 75; });
        play.hold("jump");
        co_await play.until(Deed::posture_broken);
        co_await play.seconds(1);
        play.drive.picture("stunned");
        play.check("it is still stunned", play.get<Posture>("foe").broken > 0);
        play.check("damage", play.damage(), exactly(0));
      });

  book.add("lancer_is_stunned_by_a_parry", "A parry stops a lancer's charge, and breaks its posture.",
           facing_one(EnemyKind::lancer, 140), [](Play play) -> Script {
             co_await play.until("it is near", [&] { return play.x("foe") < 60; });
             play.hold("guard");
             co_await play.until(Deed::parried);
             co_await play.seconds(0.5f);
             play.check(Deed::posture_broken, 1);
             play.check("it is thrown back", play.x("foe"), at_least(36));
             play.check("damage", play.damage(), exactly(0));
           });
}

void add_fliers(Book& book) {
  book.add("wisp_dives_and_returns", "A wisp dives along the line that it marked, and goes back to where it was.",
           facing_one(EnemyKind::wisp, 80, 80), [](Play play) -> Script {
             play.steer(right);
             co_await play.seconds(0.6f);
             play.steer(neutral);
             co_await until_phase(play, AbilityPhase::recovery);
             play.check("how low it came", play.height("foe"), at_most(10));
             play.check("where", play.x("foe"), between(-30, 0));
             co_await until_phase(play, AbilityPhase::windup);
             play.check("it is back", distance(Vec2(play.x("foe"), play.height("foe")), Vec2(80, 80)), at_most(6));
             play.check("damage", play.damage(), exactly(0));
           });

  book.add("mortar_marks_its_shell", "A shell arcs to the spot that was marked, and hurts nobody who has left it.",
           facing_one(EnemyKind::mortar, 160), [](Play play) -> Script {
             co_await play.until(Deed::fired);
             const Entity shell = play.world().query<const Shot>().first();
             const Vec2 mark = place_of(play.world(), play.world().query<const Peril>().first());
             play.steer(right);
             co_await play.seconds(0.5f);
             play.steer(neutral);
             Vec2 last = place_of(play.world(), shell);
             play.check("the shell's height", start.y - last.y, at_least(100));
             for (; play.world().alive(shell); co_await play.steps(1)) last = place_of(play.world(), shell);
             play.drive.picture("burst");
             play.check("the mark, from where she stood", mark.x - start.x, between(-1, 1));
             play.check("the shell, from the mark", last.x - mark.x, between(-4, 4));
             co_await play.seconds(0.3f);
             play.check("damage", play.damage(), exactly(0));
           });

  book.add("wisp_can_be_thrown", "The tether takes a wisp out of its windup, and throws it.",
           facing_one(EnemyKind::wisp, 80, 20), [](Play play) -> Script {
             co_await connect(play);
             play.steer(right);
             co_await play.press("melee");
             play.steer(neutral);
             co_await play.seconds(0.3f);
             play.check(Deed::thrown, 1);
             play.check("how far it has flown", play.x("foe"), at_least(200));
           });
}

}  // namespace

void add_foes(Book& book) {
  for (const Specimen& each : specimens) {
    book.add(std::string(each.name) + "_telegraphs", "It winds up for at least 0.35 s before it can hurt.",
             facing_one(each.kind, each.x, each.height), warns_before_it_hurts);
    if (each.kind >= EnemyKind::crawler) add_common_rules(book, each);
  }
  add_runners(book);
  add_fliers(book);
}

}  // namespace metroidvania
