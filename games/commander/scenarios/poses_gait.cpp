#include "poses.hpp"
#include "rules/army/army.hpp"

namespace commander {
namespace {

void stand_alone(World& world) { spawn_commander(world, {0, 0}, 0); }

enum class Pace : u8 { standing, walking, running };

/// Over the half second that has just ended.
void expect_pace(Drive& drive, Pace pace) {
  const double from = drive.now() - 0.5;
  drive.expect(drive.trace("pose.presence").since(from), "gait_mismatch")
      .always(exactly(pace == Pace::standing ? 0 : 1));
  if (pace == Pace::standing) {
    for (const char* sole : {"pose.foot_l.y", "pose.foot_r.y"})
      drive.expect(drive.trace(sole).last(), "foot_hovers").near(0, 0.02);
    return;
  }
  drive.expect(drive.trace("pose.blend").since(from), "gait_mismatch")
      .always(pace == Pace::running ? at_least(0.5) : at_most(0.1));
}

void expect_footfalls(Drive& drive, const std::string& group, double from, Limit each) {
  for (const char* foot : {".foot_l", ".foot_r"}) {
    const JointTrace trace = JointTrace::of(drive, group + foot).between(from, drive.now());
    drive.expect(footfalls(trace), "wrong_cadence").is(each);
    drive.expect(trace.y.lowest(), "foot_sinks").near(0, 0.02);
  }
}

/// It watches the rules, so it ends at the same tick at every frame rate.
Script turn_view_by(Drive& drive, float radians) {
  const auto yaw = [&] { return drive.world().get<Sight>(hero_of(drive.world())).free_yaw; };
  const float from = yaw();
  drive.steer("turn", {-1, 0});
  co_await drive.until("the view to turn", [&] { return std::abs(angle_delta(from, yaw())) >= radians; });
  drive.steer("turn", {0, 0});
}

Script play_locomotion(Drive& drive) {
  co_await at_time(drive, 0.3);
  drive.steer("move", {0, 1});
  co_await at_time(drive, 2.2);
  expect_pace(drive, Pace::walking);
  expect_footfalls(drive, "pose", 0.9, between(2, 3));
  drive.hold("sprint");
  co_await at_time(drive, 4.4);
  expect_pace(drive, Pace::running);
  expect_footfalls(drive, "pose", 2.6, between(2, 4));
  drive.release("sprint");
  drive.steer("move", {0, -1});
  co_await at_time(drive, 6.2);
  expect_pace(drive, Pace::walking);
  drive.expect("heading, backing", std::abs(drive.value("pose.heading").value), "gait_mismatch").near(pi, 0.01);
  drive.steer("move", {1, 0});
  co_await at_time(drive, 8);
  expect_pace(drive, Pace::walking);
  drive.expect(drive.value("pose.heading"), "gait_mismatch").near(pi / 2, 0.01);
  drive.steer("move", {0, 0});
  co_await at_time(drive, 9);
  expect_pace(drive, Pace::standing);
}

Script play_start_stop(Drive& drive) {
  co_await at_time(drive, 0.3);
  drive.steer("move", {0, 1});
  co_await at_time(drive, 1.8);
  expect_pace(drive, Pace::walking);
  drive.steer("move", {0, 0});
  co_await at_time(drive, 3);
  expect_pace(drive, Pace::standing);
  drive.expect(drive.trace("pose.presence").since(1.8), "presence_cut").eventually(between(0.2, 0.8));
  drive.hold("sprint");
  drive.steer("move", {0, 1});
  co_await at_time(drive, 5);
  expect_pace(drive, Pace::running);
  drive.steer("move", {0, -1});
  co_await at_time(drive, 7);
  expect_footfalls(drive, "pose", 5.4, between(1, 4));
  drive.release("sprint");
  drive.steer("move", {0, 0});
  co_await at_time(drive, 9);
  expect_pace(drive, Pace::standing);
}

Script play_figure_eight(Drive& drive) {
  co_await at_time(drive, 0.3);
  drive.steer("move", {0, 1});
  for (int turn = 1; turn <= 9; ++turn) {
    co_await at_time(drive, 0.8 * turn);
    co_await turn_view_by(drive, pi / 4);
  }
  co_await at_time(drive, 8);
  drive.expect(drive.trace("pose.presence").since(0.6), "gait_mismatch").always(exactly(1));
  expect_footfalls(drive, "pose", 0.6, between(10, 13));
  drive.steer("move", {0, 0});
  co_await at_time(drive, 9);
  expect_pace(drive, Pace::standing);
}

Script play_eight_ways(Drive& drive) {
  for (const bool sprints : {false, true}) {
    if (sprints) drive.hold("sprint");
    // Three eighths at a time, so that each change is a sharp one.
    for (int turn = 0; turn < 8; ++turn) {
      const float heading = wrap_angle(static_cast<float>(turn * 3) * pi / 4);
      drive.steer("move", {sin(heading), cos(heading)});
      co_await drive.seconds(sprints ? 0.55 : 0.7);
      const float drawn = static_cast<float>(drive.value("pose.heading").value);
      drive.expect("heading's error", angle_delta(heading, drawn), "gait_mismatch").near(0, 0.05);
    }
  }
  expect_footfalls(drive, "pose", 0, between(12, 26));
}

Script play_turning(Drive& drive) {
  co_await turn_view_by(drive, 3);
  co_await drive.seconds(0.8);
  expect_pace(drive, Pace::standing);
  expect_footfalls(drive, "pose", 0, between(2, 7));
}

Script play_hill(Drive& drive) {
  drive.steer("move", {0, 1});
  co_await at_time(drive, 1.8);
  drive.steer("move", {0, 0});
  co_await at_time(drive, 2.8);
  expect_pace(drive, Pace::standing);
  drive.picture("hill");
  drive.steer("move", {1, 0});
  co_await at_time(drive, 3.5);
  drive.steer("move", {0, 1});
  drive.hold("sprint");
  co_await at_time(drive, 6.2);
  drive.expect(drive.trace("pose.root.y").peak()).at_least(2);
  drive.expect(drive.trace("pose.root.y").last()).at_most(0.5);
  expect_footfalls(drive, "pose", 0, between(7, 13));
}

Entity first_soldier(const World& world) { return world.query<With<InSquad>>().first(); }

void stage_march(World& world) {
  stand_alone(world);
  spawn_squad(world,
              {.at = {2.5f, 3}, .count = 4, .columns = 2, .order = {.kind = Order::Kind::move, .to = {2.5f, -4}}});
}

Script play_march(Drive& drive) {
  co_await at_time(drive, 5.5);
  drive.expect(drive.trace("soldier.root.z").change()).at_most(-6);
  expect_footfalls(drive, "soldier", 0, between(3, 8));
  audit_limbs(drive, "soldier");
  audit_trunk(drive, "soldier");
}

void stage_scramble(World& world) {
  lay_field(world, {.size = {16, 16}, .hills = {{.center = {3, -3}, .radius = 6, .height = 2}}});
  const Entity hero = spawn_commander(world, {0, 0}, 0);
  world.get<Stamina>(hero) = {.left = 9000, .most = 9000};
  spawn_squad(world, {.kind = Kind::worker, .at = {0, 2.5f}, .count = 8, .columns = 4});
  for (const float x : {-2.f, 0.f, 2.f}) {
    world.add(spawn_fighter(world, {.at = {x, -3}, .yaw = pi, .health = 9000}), Label{fmt::format("foe {}", x)});
  }
}

Entity middle_foe(const World& world) { return world.named("foe 0"); }

Script play_scramble(Drive& drive) {
  constexpr const char* taps[] = {"attack", "attack", "heavy", "dodge", "jump", "stance", "bash", "rush", "lock"};
  const auto chance = [&](float share) { return drive.random().between(0.f, 1.f) < share; };
  while (drive.now() < drive.knob("seconds")) {
    if (chance(0.4f)) {
      const Vec2 way = from_angle(drive.random().between(0.f, tau));
      drive.steer("move", way * clamp01(drive.random().between(-0.5f, 2.f)));
    }
    if (chance(0.3f)) drive.steer("turn", {drive.random().between(-1.f, 1.f), 0});
    if (chance(0.4f)) drive.tap(taps[static_cast<int>(drive.random().between(0.f, 8.99f))]);
    for (const char* button : {"guard", "sprint"}) {
      if (chance(0.1f)) drive.hold(button);
      if (chance(0.25f)) drive.release(button);
    }
    co_await drive.seconds(drive.random().between(0.03f, 0.25f));
  }
  co_await drive.seconds(0.5);
  expect_footfalls(drive, "pose", 0, at_least(8));
  audit_limbs(drive, "foe");
}

}  // namespace

void add_gait_scenarios(Book& book) {
  add_posed(book, "rpg_locomotion", "Walking, running, backing and side-stepping are each drawn so, on planted feet.",
            stand_alone, play_locomotion);
  add_posed(book, "rpg_locomotion_hitch", "Long frames change neither the gait nor where a foot stands.", stand_alone,
            play_locomotion)
      .hitches = {{1.2, 33}, {3, 50}, {5, 100}, {6.8, 100}};
  add_posed(book, "rpg_motor_start_stop", "No foot slips as he starts, stops, or reverses at a run.", stand_alone,
            play_start_stop);
  add_posed(book, "rpg_motor_figure_eight", "His gait holds, and no foot slips, through one turn after another.",
            stand_alone, play_figure_eight);
  add_posed(book, "rpg_gait_eight_ways", "He strides each of eight ways, at both paces, without turning his body.",
            stand_alone, play_eight_ways);
  add_posed(book, "rpg_gait_turn_on_spot", "Turning on the spot, he steps round.", stand_alone, play_turning);
  const auto stage_hill = [](World& world) {
    lay_field(world, {.hills = {{.center = {0, -9}, .radius = 9, .top = 1, .height = 3}}});
    stand_alone(world);
  };
  add_posed(book, "rpg_gait_hill", "His soles meet the slope going up, across and down, and standing on it.",
            stage_hill, play_hill)
      .size = {640, 360};
  Scenario& scramble =
      book.add("rpg_gait_scramble", "No order of presses, on a slope and in a brawl, slips a foot or jerks a hand.",
               stage_scramble, play_scramble);
  scramble.knobs = {{.name = "seconds", .value = 10, .min = 5, .max = 300}};
  add_limb_probes(scramble.probes, "foe", middle_foe);
  Scenario& march =
      book.add("rpg_gait_soldier", "A soldier who marches past the commander and halts plants his feet too.",
               stage_march, play_march);
  add_limb_probes(march.probes, "soldier", first_soldier);
  add_trunk_probes(march.probes, "soldier", first_soldier);
}

}  // namespace commander
