#include "look/figures/figures.hpp"
#include "poses.hpp"
#include "rules/figure/figure.hpp"

namespace commander {
namespace {

void stand_tireless(World& world) {
  const Entity hero = spawn_commander(world, {0, 0}, 0);
  world.get<Stamina>(hero) = {.left = 900, .most = 900};
}

void stand_before_dummy(World& world) {
  stand_tireless(world);
  spawn_fighter(world, {.at = {0, -2.2f}, .yaw = pi, .health = 9000, .passive = true});
}

const Act& commanders_act(const Drive& drive) { return drive.world().get<Act>(hero_of(drive.world())); }

void expect_move_drawn(Drive& drive, Move move) {
  drive.expect(drive.trace("pose.move"), fmt::format("no_{}", spec_of(move).name))
      .eventually(exactly(static_cast<int>(move)));
}

/// While the blade is live: how far its drawn tip is from the one that the rules sweep.
std::optional<double> drawn_blade_error(const World& world) {
  const Entity hero = hero_of(world);
  const Act& act = world.get<Act>(hero);
  const MoveSpec& spec = spec_of(act.move);
  const std::optional<Decomposed> tip = drawn_joint_in_model(world, hero, "blade_tip");
  if (!tip || act.phase <= spec.live_from || act.phase >= spec.live_to) return {};
  const Vec3 swept = blade_of(world, hero, act.move, act.phase - act.rate * (1 - world.time().alpha)).tip;
  return distance(transform_point(world.get<Transform>(hero).matrix(), tip->position), swept);
}

Script press_chain(Drive& drive, int presses) {
  for (int press = 0; press < presses; ++press) {
    drive.tap("attack");
    co_await drive.ticks(12);
    co_await drive.until("the link", [&] {
      const Act& act = commanders_act(drive);
      return !act.busy() || act.phase >= spec_of(act.move).chain;
    });
  }
}

Script play_chain_seams(Drive& drive) {
  co_await drive.seconds(0.2);
  co_await press_chain(drive, 4);
  co_await drive.seconds(0.5);
  expect_move_drawn(drive, Move::finisher);
  drive.expect(drive.trace("pose.blade_error"), "blade_astray").always(at_most(0.2));
  // Each of these cuts into the fade of the one before.
  for (const char* cut : {"dodge", "jump", "heavy"}) {
    drive.tap(cut == std::string_view("heavy") ? "heavy" : "attack");
    co_await drive.ticks(14);
    drive.hold("guard");
    co_await drive.ticks(3);
    drive.release("guard");
    drive.tap(cut);
    co_await drive.seconds(1.2);
  }
  expect_move_drawn(drive, Move::roll);
}

Script play_stance_seams(Drive& drive) {
  drive.steer("move", {0.7f, 0.7f});
  for (int weapon = 0; weapon < 3; ++weapon) {
    co_await drive.seconds(0.3);
    const bool has_bow = drive.world().get<Fighter>(hero_of(drive.world())).weapon == Weapon::bow;
    const char* button = has_bow ? "attack" : "guard";
    const double from = drive.now();
    drive.hold(button);
    co_await drive.seconds(1.4);
    drive.picture(fmt::format("stance_{}", weapon));
    drive.expect(drive.trace("pose.foot_l.y").since(from + 0.3).peak(), "legs_frozen").at_least(0.055);
    drive.release(button);
    co_await drive.seconds(0.7);
    drive.tap("stance");
    co_await drive.seconds(0.3);
  }
  for (const Move move : {Move::guard, Move::bow_hold, Move::bow_loose, Move::swap}) expect_move_drawn(drive, move);
}

/// While he can't be hit: from his head to the farther of his ankles, which is 1.4 m when he stands.
std::optional<double> span_while_invulnerable(const World& world) {
  const Entity hero = hero_of(world);
  const auto joint = [&](const char* name) { return drawn_joint(world, hero, name).value_or(Vec3(0)); };
  if (!world.get<Motor>(hero).invulnerable) return {};
  return std::max(distance(joint("head"), joint("foot_l")), distance(joint("head"), joint("foot_r")));
}

Script play_roll_tucks(Drive& drive) {
  for (const Vec2 way : {Vec2(0, 0), Vec2(1, 0), Vec2(0, -1), Vec2(-0.7f, 0.7f)}) {
    drive.steer("move", way);
    co_await drive.seconds(0.35);
    const double from = drive.now();
    drive.tap("dodge");
    co_await drive.seconds(0.5);
    drive.expect(drive.trace("pose.tuck_span").since(from).lowest(), "no_tuck").at_most(0.9);
  }
}

Script play_hit_pause(Drive& drive) {
  co_await drive.seconds(0.2);
  drive.tap("attack");
  co_await drive.until("the blow", [&] { return drive.world().get<Fighter>(hero_of(drive.world())).hit_pause > 0; });
  const double from = drive.now();
  const float phase = commanders_act(drive).phase;
  co_await drive.until("its end", [&] { return drive.world().get<Fighter>(hero_of(drive.world())).hit_pause == 1; });
  const double to = drive.now();
  drive.expect("the act's progress", commanders_act(drive).phase - phase).at_least(0.01);
  co_await drive.seconds(0.8);
  const JointTrace hand = JointTrace::of(drive, "pose.hand_r");
  drive.expect(longest_move(hand.between(from, to)), "pose_not_held").at_most(1e-4);
  drive.expect(longest_move(hand.between(to, to + 0.1))).at_least(0.02);
}

void stage_recoil(World& world) {
  const Entity hero = spawn_commander(world, {0, 0}, 1);
  Fighter& fighter = world.get<Fighter>(hero);
  fighter.recoil = 0.3f;
  fighter.recoil_way = {1, 0};
}

std::optional<double> drawn_tilt_along_x(const World& world) {
  const auto head = drawn_joint(world, hero_of(world), "head"), hips = drawn_joint(world, hero_of(world), "hips");
  if (!head || !hips) return {};
  return to_degrees(asin(direction(*head - *hips).x));
}

Script play_recoil(Drive& drive) {
  co_await drive.seconds(0.8);
  const Trace tilt = drive.trace("pose.tilt_degrees");
  drive.expect("the tilt", tilt.peak().value - tilt.last().value, "no_recoil").at_least(6);
}

void stage_corpse(World& world) {
  lay_field(world, {.hills = {{.center = {0, -9}, .radius = 9, .top = 1, .height = 3}}});
  stand_tireless(world);
  const Entity fallen = spawn_fighter(world, {.at = {1, -4}, .yaw = pi});
  world.add(fallen, Label{"fallen"});
  world.get<Fighter>(fallen).health = 0;
  world.get<Body>(fallen).solid = false;
  world.get<Act>(fallen).begin(Move::death);
}

Script play_corpse(Drive& drive) {
  co_await drive.seconds(1.5);
  drive.picture("corpse");
  const World& world = drive.world();
  for (const char* joint : {"head", "hips", "foot_l", "foot_r"}) {
    const Vec3 place = drawn_joint(world, world.named("fallen"), joint).value_or(Vec3(0, -9, 0));
    drive.expect(fmt::format("the height of its {}", joint), place.y - field_of(world).ground_at(flat(place)))
        .is(between(0, 0.35));
  }
}

Script keep_strip(Drive& drive, const char* button, Move move, int ticks_apart) {
  co_await drive.seconds(0.5);
  drive.tap(button);
  for (int frame = 0; frame < 8; ++frame) {
    co_await drive.ticks(ticks_apart);
    drive.picture(fmt::format("{}_{}", button, frame));
  }
  co_await drive.ticks(3);
  expect_move_drawn(drive, move);
}

}  // namespace

void add_seam_scenarios(Book& book) {
  add_posed(book, "rpg_pose_chain_seams",
            "No hand jumps through a chain or a cut fade, and the drawn blade is the one that strikes.", stand_tireless,
            play_chain_seams)
      .probes.push_back({"pose.blade_error", drawn_blade_error});
  add_posed(book, "rpg_pose_stance_seams", "He takes up and leaves each weapon's stance smoothly, over walking legs.",
            stand_tireless, play_stance_seams)
      .size = {640, 360};
  add_posed(book, "rpg_pose_roll_tuck", "Whichever way he rolls, he is drawn tucked while he can't be hit.",
            stand_tireless, play_roll_tucks)
      .probes.push_back({"pose.tuck_span", span_while_invulnerable});
  add_posed(book, "rpg_pose_hit_pause", "A blow that lands holds his drawn pose, while his attack goes on.",
            stand_before_dummy, play_hit_pause);
  add_posed(book, "rpg_pose_recoil", "A recoil tilts his drawn trunk the way of the blow.", stage_recoil, play_recoil)
      .probes.push_back({"pose.tilt_degrees", drawn_tilt_along_x});
  book.add("rpg_pose_corpse", "A corpse lies along the slope that it fell on.", stage_corpse, play_corpse).size = {640,
                                                                                                                   360};
  add_posed(book, "rpg_strip_slash", "A slash, in eight pictures.", stand_before_dummy, [](Drive& drive) {
    return keep_strip(drive, "attack", Move::slash_left, 5);
  }).size = {640, 360};
  add_posed(book, "rpg_strip_roll", "A roll, in eight pictures.", stand_tireless, [](Drive& drive) {
    return keep_strip(drive, "dodge", Move::roll, 3);
  }).size = {640, 360};
}

}  // namespace commander
