#include "lab.hpp"
#include "rules/combat/presses.hpp"

namespace metroidvania {
namespace {

Staging thrown_by(ThrowMode mode) {
  return [mode](const Room& room) {
    room.enemy("foe", EnemyKind::dummy, 100, 0, Temper::patrols);
    room.tune<GrappleTuning>().throws.set_mode(mode);
  };
}

Script throw_toward(Play play, Vec2 way) {
  play.steer(way);
  co_await play.steps(1);
  play.check("the prompt says throw", primary_of(play.world()) == Primary::toss);
  co_await play.press("melee");
  play.steer(neutral);
}

void check_launch(const Play& play, Vec2 way) {
  play.check(Release::thrown);
  play.check("error in its velocity", distance(play.get<CommandedMotion>("foe").velocity, direction(way) * 640.f),
             at_most(0.1));
}

}  // namespace

void add_throws(Book& book) {
  book.add("throw_slam", "A slam launches a connected enemy on the press, the way that is held.",
           thrown_by(ThrowMode::slam), [](Play play) -> Script {
             co_await connect(play);
             co_await throw_toward(play, right + up);
             check_launch(play, right + up);
           });

  book.add("throw_pull_push",
           "A pull-push draws the enemy 28 pixels back against the aim, solid, and launches it from there.",
           thrown_by(ThrowMode::pull_push), [](Play play) -> Script {
             co_await connect(play);
             const float pinned = play.x("foe");
             co_await throw_toward(play, right);
             co_await play.steps(9);
             play.check("drawn back", pinned - play.x("foe"), near(28, 0.1));
             play.check("it is pinned, and not caught", play.get<Enemy>("foe").grasp == Grasp::pinned);
             co_await play.steps(1);
             check_launch(play, right);
           });

  book.add(
      "draw_back_keeps_the_leash", "A draw-back that goes past the hero's reach doesn't break the tether.",
      [](const Room& room) { room.enemy("foe", EnemyKind::walker, 150); },
      [](Play play) -> Script {
        co_await connect(play);
        co_await throw_toward(play, left);
        co_await play.until(Deed::released);
        play.check(Release::thrown);
      });

  book.add(
      "thrown_down_where_it_stands", "An enemy on the ground that is thrown straight down is hurt by the floor too.",
      [](const Room& room) { room.dummy(100); },
      [](Play play) -> Script {
        co_await connect(play);
        co_await throw_toward(play, down);
        co_await play.steps(3);
        play.check(Deed::wall_impact, 1);
      });

  book.add("throw_propel",
           "A propelled throw flies the hero past the enemy, launches it in passing, and caps the hero's speed.",
           thrown_by(ThrowMode::propel), [](Play play) -> Script {
             co_await connect(play);
             const float pinned = play.x("foe");
             co_await throw_toward(play, up);
             play.check(Move::reel);
             co_await play.until(Deed::thrown);
             check_launch(play, up);
             play.check("how far past it", play.x() - pinned, between(0, 22));
             play.check("the hero's speed", length(play.motor().velocity), near(420, 0.1));
           });

  book.add(
      "propel_on_a_dead_enemy", "An enemy that dies during the flight is defeated, and not thrown.",
      [](const Room& room) {
        thrown_by(ThrowMode::propel)(room);
        room.world.get<Combatant>(room.world.named("foe")).health = 1;
        room.tune<GrappleTuning>().reel.speed = 250;
      },
      [](Play play) -> Script {
        co_await connect(play);
        co_await throw_toward(play, up);
        co_await play.press("ranged");
        co_await play.until(Deed::released);
        play.check(Release::target_gone);
        play.check(Deed::defeated, 1);
        play.check(Deed::thrown, 0);
      });

  book.add(
      "throw_mode_by_class", "Each weight has its own row: a medium enemy is drawn back, where a light one is slammed.",
      [](const Room& room) { room.enemy("foe", EnemyKind::walker, 100); },
      [](Play play) -> Script {
        co_await connect(play);
        co_await throw_toward(play, right);
        play.check(Deed::thrown, 0);
        co_await play.until(Deed::thrown);
        play.check("speed", play.get<Enemy>("foe").velocity.x, exactly(540));
      });

  book.add("throw_caught",
           "A caught enemy stays on the tether through the throw's windup, and leaves on its active step.",
           thrown_by(ThrowMode::slam), [](Play play) -> Script {
             co_await catch_foe(play);
             co_await throw_toward(play, left);
             while (!play.abilities().lane.active()) {
               play.check("it is held", play.tether().phase == TetherPhase::caught);
               co_await play.steps(1);
             }
             check_launch(play, left);
           });

  book.add("launch_profile",
           "A throw flies straight for 0.25 s and then falls, and no patrol takes over until it has recovered.",
           thrown_by(ThrowMode::slam), [](Play play) -> Script {
             co_await connect(play);
             co_await throw_toward(play, right + up);
             const Vec2 launched = play.get<Enemy>("foe").velocity;
             co_await play.steps(14);
             play.check("it is straight", play.get<Enemy>("foe").velocity == launched);
             co_await play.steps(1);
             while (play.pressure().flying) {
               play.check("its speed along", play.get<Enemy>("foe").velocity.x, near(0.45 * launched.x, 0.01));
               co_await play.steps(1);
             }
             play.check("it lies there", play.pressure().landing > 0 && play.height("foe") < 1);
           });

  book.add(
      "thrown_into_the_floor", "An enemy that is thrown down is hurt by the floor.",
      [](const Room& room) { room.enemy("foe", EnemyKind::drone, 100, 50); },
      [](Play play) -> Script {
        co_await connect(play);
        co_await throw_toward(play, down);
        co_await play.until(Deed::wall_impact);
        play.check("damage", play.damage("foe"), exactly(24));
      });

  book.add(
      "throw_stops_at_a_thin_wall", "A throw at 1,500 pixels a second doesn't pass a wall 2 pixels thick.",
      [](const Room& room) {
        room.dummy(60);
        room.block(150, 152, 0, 200);
        room.tune<GrappleTuning>().throws.light.speed = 1500;
      },
      [](Play play) -> Script {
        co_await connect(play);
        co_await throw_toward(play, right);
        co_await play.until(Deed::wall_impact);
        co_await play.seconds(0.5f);
        play.check("its x", play.x("foe"), at_most(142));
      });
}

}  // namespace metroidvania
