#include "rules/sight/lens.hpp"

#include <algorithm>

#include "rules/hero/hero.hpp"
#include "rules/hero/presses.hpp"
#include "rules/rules.hpp"
#include "rules/sight/boom.hpp"
#include "rules/sight/tuning.hpp"

namespace commander {
namespace {

/// A step so long that all easing ends within it.
constexpr float lens_settling_seconds = 10;

/// As `damp`, but it arrives, so that the view comes wholly to rest.
float ease_to_rest(float value, float target, float rate, float dt) {
  const float next = damp(value, target, rate, dt);
  return nearly(next, target, 2e-4f) ? target : next;
}

bool enemy_near_lens(const World& world, Vec2 place, float radius) {
  bool found = false;
  world.each([&](const Body& body, const Fighter& fighter) {
    found = body.team == Team::theirs && distance_squared(body.at, place) < radius * radius && fighter.alive();
    return !found;
  });
  return found;
}

Framing choose_framing(const World& world, Lens& lens) {
  using namespace sight_tuning;
  const float radius = lens.melee_steps > 0 ? melee_until : melee_within;
  const bool threatened = enemy_near_lens(world, world.get<Body>(lens.subject).at, radius);
  lens.melee_steps = threatened ? melee_linger_steps : std::max(lens.melee_steps - 1, 0);
  // Not only while it is drawn, or each draw would move the reticle off its mark.
  if (world.get<Fighter>(lens.subject).weapon == Weapon::bow && !world.get<Motor>(lens.subject).sprinting) {
    return Framing::bow;
  }
  if (world.get<Sight>(lens.subject).locked) return Framing::duel;
  return lens.melee_steps > 0 ? Framing::melee : Framing::explore;
}

void ease_frame(Lens& lens, float dt) {
  using namespace sight_tuning;
  const LensFrame& wanted = frames[static_cast<int>(lens.framing)][lens.close ? 1 : 0];
  for (const auto part : {&LensFrame::back, &LensFrame::up, &LensFrame::side, &LensFrame::look_distance,
                          &LensFrame::drop, &LensFrame::sighting}) {
    lens.frame.*part = ease_to_rest(lens.frame.*part, wanted.*part, framing_rate, dt);
  }
  lens.frame.fov = ease_to_rest(lens.frame.fov, wanted.fov, fov_rate, dt);
}

void trail_anchor(const Field& field, Lens& lens, Vec3 feet, float dt) {
  using namespace sight_tuning;
  const float slack = 1 - lens.frame.sighting;
  const Vec3 gap = lens.anchor - feet;
  const float height =
      clamp(ease_to_rest(gap.y, 0, height_rate, dt), -most_height_lag * slack, most_height_lag * slack);
  Vec3 lag = raised(clamp_length(damp(flat(gap), Vec2(0), anchor_rate, dt), most_lag * slack), height);
  if (field.clearance(feet + lag + Vec3(0, pivot_height, 0)).distance < eye_margin) lag = Vec3(0);
  lens.current.lag = lag;
  lens.anchor = feet + lag;
}

void follow_focus(const World& world, Lens& lens, Entity target, float dt) {
  using namespace sight_tuning;
  const bool locked = world.has<Body>(target);
  if (locked) {
    const Vec3 point = position_of(world, target) + Vec3(0, chest_height, 0);
    lens.focus = lens.focus_weight > 0 ? damp(lens.focus, point, focus_rate, dt) : point;
  }
  lens.focus_weight = ease_to_rest(lens.focus_weight, locked ? 1 : 0, focus_weight_rate, dt);
}

float elevation_of(Vec3 offset) { return atan2(offset.y, length(flat(offset))); }

void swing_lens(const Field& field, Lens& lens, const Sight& sight, float dt) {
  using namespace sight_tuning;
  const LensFrame& frame = lens.frame;
  LensPose& pose = lens.current;
  const Vec3 pivot = lens.anchor + Vec3(0, pivot_height, 0);
  const float pull = lens.focus_weight * lerp(focus_share, 1, frame.sighting);

  // From chest to chest, so that a duel on level ground is framed alike at any distance.
  const Vec3 to_focus = lens.focus - lens.anchor - Vec3(0, chest_height, 0);
  const float pitch = lerp(sight.pitch, atan2(to_focus.y, length(flat(to_focus)) + frame.back), pull);
  const float swing = pitch - (1 - swing_share) * std::max(pitch - full_swing_up_to, 0.f);
  const float side = frame.side + focus_shift * lens.focus_weight * (1 - frame.sighting);
  Vec3 arm = rotation_from_euler(swing, sight.yaw, 0) * Vec3(side, frame.up, frame.back);

  const float needed_lift = ground_lift(field, pivot, arm);
  pose.lift = std::max(needed_lift, ease_to_rest(pose.lift, needed_lift, lift_fall_rate, dt));
  const float behind = -dot(flat(arm), forward_of(sight.yaw));
  const float lift_tilt = pose.lift > 0 ? atan2(arm.y + pose.lift, behind) - atan2(arm.y, behind) : 0;
  arm.y += pose.lift;

  const float room = boom_room(field, pivot, direction(arm), length(arm));
  const float wanted = std::max(room, shortest_boom);
  pose.boom = std::min({wanted, ease_to_rest(pose.boom, wanted, release_rate, dt), pose.boom + fastest_release * dt});
  lens.eye = eye_on_boom(field, pivot, direction(arm), pose.boom, room);

  const float toe = clamp(angle_delta(sight.yaw, yaw_of(flat(lens.focus - lens.eye))), -most_toe, most_toe);
  const float tilt = atan2(frame.up + frame.drop, frame.back + frame.look_distance);
  pose.yaw = wrap_angle(sight.yaw + toe * pull);
  pose.pitch = lerp(pitch - tilt - lift_tilt, elevation_of(lens.focus - lens.eye), lens.focus_weight * frame.sighting);
  pose.pitch = std::max(pose.pitch, -steepest_view);
  pose.arm = rotation_about({0, 1, 0}, -pose.yaw) * arm;
  pose.fov = to_radians(frame.fov);
}

void advance_lens(const World& world, Lens& lens, float dt) {
  const Field& field = field_of(world);
  const auto& sight = world.get<Sight>(lens.subject);
  const Lens before = lens;
  lens.previous = lens.current;
  lens.framing = choose_framing(world, lens);
  if (lens.framing != before.framing) ++lens.framing_changes;
  ease_frame(lens, dt);
  trail_anchor(field, lens, position_of(world, lens.subject), dt);
  follow_focus(world, lens, sight.locked, dt);
  swing_lens(field, lens, sight, dt);

  const bool looked = world.resource<Requests>().look != Vec2(0);
  const bool by_lock = sight.locked || before.focus_weight > 0 || sight.yaw != sight.free_yaw;
  const bool reframed = lens.frame != before.frame || lens.current.lift != before.current.lift;
  if (looked || by_lock || reframed) ++lens.current.turns_asked;
}

void step_lens(World& world, const Command& command, const Requests& requests, Lens& lens) {
  if (command.mode != Mode::direct || !world.alive(command.hero)) {
    lens.subject = {};
    return;
  }
  if (lens.subject != command.hero) lens = lens_of(world);
  if (requests.close_view.pressed) {
    lens.close = !lens.close;
    ++lens.framing_changes;
    answer(world, requests.close_view, PressFate::consumed);
    world.emit(CloseViewToggled{lens.close});
  }
  advance_lens(world, lens, step_seconds);
  const Vec3 aim = aim_of(world, lens);
  world.get<Sight>(command.hero).aim = aim;
}

}  // namespace

Lens lens_of(const World& world) {
  const auto& kept = world.resource<Lens>();
  if (kept.subject == hero_of(world)) return kept;
  Lens fresh{.subject = hero_of(world), .close = kept.close, .current = {.turns_asked = kept.current.turns_asked}};
  advance_lens(world, fresh, lens_settling_seconds);
  fresh.framing_changes = kept.framing_changes;
  fresh.previous = fresh.current;
  return fresh;
}

void add_lens(Game& game) { game.system("lens", Stage::fixed, step_lens); }

}  // namespace commander
