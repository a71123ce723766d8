// The gyms, to watch or to take over, and the gallery.

#include "rules/gyms/gyms.hpp"

#include <fmt/format.h>

#include "lab.hpp"
#include "look/gallery.hpp"
#include "program.hpp"

namespace metroidvania {
namespace {

float column_of(const Play& play) { return play.get<Transform>().position.x / tile_size; }

Script run_past(Play play, float column) {
  play.steer(right);
  co_await play.until("it gets there", [&] { return column_of(play) > column; });
}

/// To the top of its arc.
Script leap(Play play) {
  play.release("jump");
  co_await play.steps(1);
  play.hold("jump");
  co_await play.steps(2);
  co_await play.until("the top", [&] { return play.motor().velocity.y >= 0; });
}

Script land(Play play) {
  co_await play.until("the ground", [&] { return play.grounded(); });
}

Script reel_in(Play play, Vec2 aim) {
  play.steer(aim);
  co_await play.until("an anchor shows", [&] { return play.world().has<Anchor>(play.tether().preview); });
  co_await play.press("grapple");
  co_await play.until(Deed::released);
  play.steer(right);
}

/// Keeps a picture of every other step, for a strip.
Script film(Play play, const char* name, int frames) {
  for (int frame = 0; frame < frames; ++frame) {
    play.drive.picture(fmt::format("{}-{:02}", name, frame));
    co_await play.steps(2);
  }
}

Script movement_gym(Play play) {
  co_await run_past(play, 19);
  play.steer(right + down);
  co_await play.until(Deed::slid);
  co_await run_past(play, 31.5f);
  co_await play.press("dash");
  co_await play.steps(5);
  co_await leap(play);
  co_await leap(play);
  co_await run_past(play, 52.5f);
  play.steer(neutral);
  co_await land(play);
  play.steer(right);
  co_await leap(play);
  co_await leap(play);
  co_await run_past(play, 61);
  play.steer(neutral);
  co_await land(play);
  co_await run_past(play, 68);
  co_await leap(play);
  for (Vec2 wall = right;; wall = -wall) {
    play.steer(wall);
    co_await play.until("a wall or the top", [&] { return play.motor().move == Move::wall_slide || play.grounded(); });
    if (play.grounded()) break;
    play.release("jump");
    co_await play.steps(1);
    play.hold("jump");
    co_await play.steps(2);
  }
  co_await run_past(play, 76);
  play.steer(neutral);
  co_await play.until("the blinking anchor is due", [&] { return play.world().time().step % 180 == 170; });
  co_await reel_in(play, right + up);
  co_await play.steps(2);
  co_await reel_in(play, right);
  co_await play.until(Deed::arrived);
  play.check(Deed::died, 0);
  play.check("wall jumps", play.count(Deed::wall_jumped), at_least(2));
  play.check(Deed::released, 2);
}

Script combat_gym(Play play) {
  co_await run_past(play, 9.5f);
  play.steer(neutral);
  for (const Ability ability : {Ability::slash1, Ability::slash2, Ability::slash3}) {
    co_await play.press("melee");
    co_await play.until(ability);
  }
  co_await play.until_idle();
  co_await run_past(play, 21.3f);
  play.hold("jump");
  co_await play.steps(6);
  play.release("jump");
  co_await play.until("it is over the coil", [&] { return column_of(play) > 23.4f; });
  play.steer(right + down);
  co_await play.press("melee");
  co_await play.until(Deed::bounced);
  co_await run_past(play, 29);
  play.steer(neutral);
  const auto about_to_swing = [&] {
    bool near = false;
    play.world().each([&](const Enemy& enemy) {
      near = near || (enemy.kind == EnemyKind::walker && enemy.lane.phase == AbilityPhase::windup &&
                      enemy.lane.progress() > 0.85f);
    });
    return near;
  };
  for (int round = 0; round < 2; ++round) {
    co_await play.until("the walker swings", about_to_swing);
    co_await play.press("guard");
    co_await play.until(Deed::parried);
  }
  co_await play.until_idle();
  play.hold("power");
  co_await play.until(Deed::fired);
  co_await play.seconds(0.5f);
  play.check(Deed::posture_broken, 1);
  play.check("damage", play.damage(), exactly(0));
}

Script manipulation_gym(Play play) {
  co_await run_past(play, 4.5f);
  co_await play.aim(right + up);
  co_await play.steps(8);
  co_await catch_foe(play);
  play.steer(right);
  co_await play.press("melee");
  play.steer(neutral);
  co_await play.until(Deed::enemy_impact);
  co_await run_past(play, 19.5f);
  play.steer(neutral);
  co_await play.steps(8);
  co_await connect(play);
  co_await play.press("power");
  co_await play.until_idle();
  play.steer(right);
  co_await play.press("melee");
  play.steer(neutral);
  co_await play.until(Deed::thrown);
  co_await play.seconds(1);
  play.check(Deed::thrown, 2);
  play.check("wall impacts", play.count(Deed::wall_impact), at_least(1));
}

void add_gym(Book& book, const std::string& name, std::string claim, Playing playing, std::vector<Knob> knobs,
             void (*apply)(World&, const Knobs&)) {
  Scenario& scenario = book.add(name + "_gym", std::move(claim), std::move(playing));
  scenario.settings = {{"gym", name}, {"tour", "false"}};
  scenario.knobs = std::move(knobs);
  scenario.scene = apply;
}

Script gallery(Play play) {
  const std::vector<std::string> states = hero_states();
  for (const std::string& state : states) {
    co_await play.steps(9);
    play.drive.picture(state);
    co_await play.steps(1);
    co_await play.aim(right);
  }
  co_await play.press("jump");
  const Gallery& shown = play.world().resource<Gallery>();
  play.check("states shown", shown.state, exactly(static_cast<double>(states.size())));
  play.check("facing", shown.facing, exactly(-1));
}

void add_strips(Book& book) {
  book.add("strip_run", "A run, in pictures: `run strip_run --out DIR`.", [](Play play) -> Script {
    play.steer(right);
    co_await play.steps(12);
    co_await film(play, "run", 16);
    play.check(Move::run);
  });
  book.add(
      "strip_string", "The three-hit string, in pictures.", [](const Room& room) { room.dummy(28); },
      [](Play play) -> Script {
        for (const auto& [name, frames] : std::array<std::pair<const char*, int>, 3>{{{"a", 4}, {"b", 6}, {"c", 14}}}) {
          co_await play.press("melee");
          co_await film(play, name, frames);
        }
        play.check(Deed::hit, 3);
      });
  book.add(
      "strip_throw", "A latch, a pull and a throw, in pictures.", [](const Room& room) { room.dummy(90); },
      [](Play play) -> Script {
        co_await play.press("grapple");
        co_await film(play, "a", 5);
        co_await play.press("melee");
        co_await film(play, "b", 7);
        play.steer(right + up);
        co_await play.press("melee");
        play.steer(neutral);
        co_await film(play, "c", 12);
        play.check(Deed::thrown, 1);
      });
}

}  // namespace

void add_gyms(Book& book) {
  const Game defaults = make_game(program());
  const World& tuned = defaults.world();
  const auto& movement = tuned.resource<MovementTuning>();
  const auto& combat = tuned.resource<CombatTuning>();
  const auto& grapple = tuned.resource<GrappleTuning>();

  add_gym(book, "movement", "The movement gym can be crossed: a slide, a dash jump, a shaft, and two anchors.",
          movement_gym,
          {{"run_speed", movement.run.speed, 100, 300},
           {"jump_speed", movement.jump.speed, 300, 420},
           {"gravity", movement.fall.gravity, 1500, 4000},
           {"dash_speed", movement.dash.speed, 300, 720}},
          [](World& world, const Knobs& knobs) {
            auto& tuning = world.resource<MovementTuning>();
            tuning.run.speed = knobs["run_speed"];
            tuning.jump.speed = knobs["jump_speed"];
            tuning.fall.gravity = knobs["gravity"];
            tuning.dash.speed = knobs["dash_speed"];
          });
  add_gym(book, "combat",
          "In the combat gym: a string, a bounce off the coil, two parries that break a walker, and the rail.",
          combat_gym,
          {{"parry_seconds", combat.defence.parry_seconds, 0.05, 0.4},
           {"light_stop", combat.light_stop, 0, 0.2},
           {"heavy_stop", combat.heavy_stop, 0, 0.3}},
          [](World& world, const Knobs& knobs) {
            auto& tuning = world.resource<CombatTuning>();
            tuning.defence.parry_seconds = knobs["parry_seconds"];
            tuning.light_stop = knobs["light_stop"];
            tuning.heavy_stop = knobs["heavy_stop"];
          });
  add_gym(book, "manipulation", "In the manipulation gym, a drone is thrown into a dummy and a walker into a wall.",
          manipulation_gym,
          {{"reel_speed", grapple.reel.speed, 300, 900},
           {"hook_seconds", grapple.hook_seconds, 0, 0.4},
           // 0 leaves each weight its own.
           {"throw_mode", 0, 0, 3}},
          [](World& world, const Knobs& knobs) {
            auto& tuning = world.resource<GrappleTuning>();
            tuning.reel.speed = knobs["reel_speed"];
            tuning.hook_seconds = knobs["hook_seconds"];
            const auto mode = static_cast<int>(std::round(knobs["throw_mode"]));
            if (mode > 0) tuning.throws.set_mode(static_cast<ThrowMode>(mode - 1));
          });

  book.add(
      "gallery", "Each of the hero's states is shown over its collision box. Left and right choose, and jump turns.",
      [](const Room& room) { room.tune<Gallery>().on = true; }, gallery);
  add_strips(book);
}

}  // namespace metroidvania
