#include <algorithm>

#include <reprise/audio.hpp>
#include <reprise/feel/particles.hpp>

#include "look.hpp"
#include "rules/combat/arms.hpp"

namespace commander {
namespace {

double times_heard(const Drive& drive, std::string_view name) {
  return std::ranges::count(drive.game().service<Sounds>().history(), name, &PlayedSound::name);
}

/// Long enough for a frame to have been shown at any rate.
Drive::Wait until_shown(Drive& drive) { return drive.ticks(4); }

Script whiff_and_then_hit(Drive& drive) {
  const auto arms = [&]() -> const Arms& { return drive.world().get<Arms>(hero_of(drive.world())); };
  drive.tap("attack");
  co_await drive.seconds(0.2);
  drive.expect("swings heard in the wind-up", times_heard(drive, "swing")).equals(0);
  co_await drive.seconds(0.25);
  drive.expect("swings heard", times_heard(drive, "swing")).equals(1);
  drive.expect("particles after a miss", particle_count(drive.world())).equals(0);
  co_await drive.seconds(0.4);
  drive.expect("cuts heard after a miss", times_heard(drive, "cut")).equals(0);

  drive.steer("move", {0, 1});
  co_await drive.seconds(1.3);
  drive.steer("move", {});
  drive.tap("attack");
  co_await drive.until("a hit", [&] { return arms().hits_landed > 0; }, 1);
  co_await until_shown(drive);
  drive.picture("cut");
  drive.expect("particles after a hit", particle_count(drive.world())).at_least(10);
  co_await drive.seconds(0.4);
  drive.expect("cuts heard", times_heard(drive, "cut")).equals(1);
  drive.expect("footsteps heard", times_heard(drive, "step_grass")).near(4, 1);
}

Script guard_through_blows(Drive& drive) {
  const auto arms = [&]() -> const Arms& { return drive.world().get<Arms>(hero_of(drive.world())); };
  drive.hold("guard");
  co_await drive.until("a wind-up", [&] { return arms().threat.progress > 0.6f; });
  drive.picture("warning");
  drive.expect("warnings before the blow", times_heard(drive, "warning")).equals(1);
  drive.expect("blocks heard before the blow", times_heard(drive, "block")).equals(0);
  co_await drive.until("a block", [&] { return arms().taken(Contact::blocked) > 0; });
  co_await until_shown(drive);
  drive.picture("block");

  co_await drive.until(
      "a heavy wind-up", [&] { return arms().threat.unblockable && arms().threat.progress > 0.6f; }, 20);
  drive.picture("dread");
  drive.expect("warnings of the heavy blow", times_heard(drive, "dread")).equals(1);
  drive.expect("wounds heard before it", times_heard(drive, "wound")).equals(0);
  co_await drive.until("a wound", [&] { return arms().taken(Contact::damaging) > 0; });
  co_await until_shown(drive);
  drive.picture("wound");
  drive.expect("wounds heard", times_heard(drive, "wound")).equals(1);
  drive.expect("blocks heard", times_heard(drive, "block")).equals(arms().taken(Contact::blocked));
  drive.release("guard");
  co_await drive.ticks(2);
}

Script parry_a_blow(Drive& drive) {
  const auto arms = [&]() -> const Arms& { return drive.world().get<Arms>(hero_of(drive.world())); };
  co_await drive.until("a blow", [&] { return arms().threat.progress > 0 && arms().threat.steps <= 4; });
  drive.hold("guard");
  co_await drive.until("a perfect guard", [&] { return arms().taken(Contact::perfect) > 0; }, 1);
  co_await until_shown(drive);
  drive.picture("parry");
  drive.expect("parries heard", times_heard(drive, "parry")).equals(1);
  drive.expect("blocks heard", times_heard(drive, "block")).equals(0);
  drive.release("guard");
  co_await drive.ticks(2);
}

}  // namespace

void add_feedback_scenarios(Book& book) {
  const auto facing = [](float gap, bool passive) {
    return [=](World& world) {
      spawn_commander(world, {}, 0);
      spawn_fighter(world, {.at = {0, -gap}, .yaw = pi, .health = 4000, .passive = passive});
    };
  };
  book.add("look_feedback_follows_contact", "A miss makes no sparks and no sound of a cut, and a hit makes both, once.",
           facing(5.4f, true), whiff_and_then_hit)
      .size = {640, 360};
  book.add("look_warning_before_blow",
           "Each kind of blow has its own warning first, and a raised guard rings only when it is struck.",
           facing(1.9f, false), guard_through_blows)
      .size = {640, 360};
  book.add("look_parry_rings", "A perfect guard has a sound of its own.", facing(1.9f, false), parry_a_blow).size = {
      640, 360};
}

}  // namespace commander
