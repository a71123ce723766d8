// Every joint is made of the same few parts: a pin, a locked angle, a locked side, and one free way of moving that
// can have a spring, a motor and limits.

#include <algorithm>

#include "physics2d/simulation.hpp"

namespace reprise::physics {
namespace {

using JointKind = Joint2D::Kind;

bool has_pin(JointKind kind) { return kind == JointKind::fixed || kind == JointKind::hinge; }
bool locks_angle(JointKind kind) { return kind == JointKind::fixed || kind == JointKind::slider; }
float length_of(const Joint& joint) {
  return joint.source.options.length > 0 ? joint.source.options.length : joint.length;
}

/// Works on one joint's bodies.
class Coupling {
 public:
  Coupling(Step& step, JointWork& work)
      : work_(work),
        a_(step.velocities[work.a]),
        b_(step.velocities[work.b]),
        mass_a_(step.masses[work.a]),
        mass_b_(step.masses[work.b]) {}

  void give(Quad impulse) {
    a_ += Quad{impulse[0] * mass_a_[0], impulse[1] * mass_a_[0], impulse[2] * mass_a_[1], 0};
    b_ -= Quad{impulse[0] * mass_b_[0], impulse[1] * mass_b_[0], impulse[3] * mass_b_[1], 0};
    work_.given += impulse;
  }
  static Quad along(const JointRow& row, float impulse) {
    return Quad{row.way.x, row.way.y, row.lever_a, row.lever_b} * impulse;
  }
  [[nodiscard]] Quad at_pin(Vec2 impulse) const {
    return Quad{impulse.x, impulse.y, cross(work_.arm_a, impulse), cross(work_.arm_b, impulse)};
  }

  /// Brings a row's speed to `-error * softness.rate`, with an impulse that stays between two bounds.
  void drive(const JointRow& row, float sign, float& impulse, float error, Softness softness, float low, float high) {
    const float speed =
        sign * (dot(row.way, Vec2(a_[0] - b_[0], a_[1] - b_[1])) + row.lever_a * a_[2] - row.lever_b * b_[2]);
    const float wanted = clamp(softness.firmness * (impulse - row.mass * (speed + error * softness.rate)), low, high);
    give(along(row, sign * (wanted - impulse)));
    impulse = wanted;
  }

  void pin(Vec2& impulse, Softness softness) {
    const Vec2 lever_a = perpendicular(work_.arm_a), lever_b = perpendicular(work_.arm_b);
    const Vec2 lack =
        Vec2(a_[0] - b_[0], a_[1] - b_[1]) + lever_a * a_[2] - lever_b * b_[2] + work_.stretch * softness.rate;
    // Doubles, since long arms make the determinant a small difference of large products.
    const auto entry = [&](int row, int column) {
      return double{mass_a_[1]} * lever_a[row] * lever_a[column] + double{mass_b_[1]} * lever_b[row] * lever_b[column];
    };
    const double linear = mass_a_[0] + mass_b_[0], xx = linear + entry(0, 0), yy = linear + entry(1, 1),
                 xy = entry(0, 1);
    const double determinant = xx * yy - xy * xy;
    if (!(determinant > 0)) return;
    const Vec2 needed((yy * lack.x - xy * lack.y) / determinant, (xx * lack.y - xy * lack.x) / determinant);
    const Vec2 wanted = (impulse - needed) * softness.firmness;
    give(at_pin(wanted - impulse));
    impulse = wanted;
  }

 private:
  JointWork& work_;
  Quad &a_, &b_;
  Quad mass_a_, mass_b_;
};

}  // namespace

JointSolver::JointSolver(Step& step, float substep_seconds)
    : step_(step), seconds_(substep_seconds), softness_(softness_of(0.25f / substep_seconds, 2, substep_seconds)) {
  State& state = step.state;
  step.scratch.joints.clear();
  for (Joint& joint : state.joints) {
    const u32 a = step.scratch.mover_slots[joint.a], b = step.scratch.mover_slots[joint.b];
    if (!step.scratch.movers[a].is_dynamic && !step.scratch.movers[b].is_dynamic) continue;
    const JointOptions2D& options = joint.source.options;
    if (!std::isfinite(length(joint.impulses.pin) + joint.impulses.spring + joint.impulses.side)) joint.impulses = {};
    if (options.lower == options.upper) joint.impulses.lower = 0;
    if (options.lower == options.upper && joint.source.kind != JointKind::rope) joint.impulses.upper = 0;
    if (options.motor_strength == 0) joint.impulses.motor = 0;
    const Vec2 center_a = state.setups[joint.a].mass.center, center_b = state.setups[joint.b].mass.center;
    measure(step.scratch.joints.emplace_back(JointWork{
        &joint, a, b, state.bodies[joint.a].stance.pose() * Pose{center_a},
        state.bodies[joint.b].stance.pose() * Pose{center_b}, options.anchor_a - center_a, joint.anchor_b - center_b}));
  }
}

void JointSolver::measure(JointWork& work) const {
  const Quad move_a = step_.moves[work.a], move_b = step_.moves[work.b];
  const Quad mass_a = step_.masses[work.a], mass_b = step_.masses[work.b];
  const auto facing = [](const Pose& start, float radians) {
    return turned(start.facing, small_turn(clamp(radians, -turn_limit, turn_limit)));
  };
  const Vec2 facing_a = facing(work.start_a, move_a[2]), facing_b = facing(work.start_b, move_b[2]);
  work.arm_a = turned(work.anchor_a, facing_a);
  work.arm_b = turned(work.anchor_b, facing_b);
  work.stretch = (work.start_a.position - work.start_b.position) + (work.arm_a - work.arm_b) +
                 Vec2(move_a[0] - move_b[0], move_a[1] - move_b[1]);

  const auto row = [&](Vec2 way, float lever_a, float lever_b, float value) {
    const float give =
        (mass_a[0] + mass_b[0]) * dot(way, way) + mass_a[1] * lever_a * lever_a + mass_b[1] * lever_b * lever_b;
    return JointRow{way, lever_a, lever_b, give > 0 ? 1 / give : 0, value};
  };
  const auto line = [&](Vec2 way, Vec2 arm_a, Vec2 arm_b) {
    return row(way, cross(arm_a, way), cross(arm_b, way), dot(way, work.stretch));
  };
  const Joint2D& source = work.joint->source;
  if (source.kind >= JointKind::spring) {
    work.free = line(direction(work.stretch), work.arm_a, work.arm_b);
    return;
  }
  const bool needs_angle = locks_angle(source.kind) || source.options.lower < source.options.upper;
  work.free = work.angle =
      row({}, 1, 1, needs_angle ? angle_of(unturned(unturned(facing_a, facing_b), work.joint->facing)) : 0);
  if (source.kind != JointKind::slider) return;
  // The rail is on whichever body is harder to turn, as its lever grows with the distance slid.
  const bool on_a = mass_a[1] < mass_b[1];
  const Vec2 axis = turned(direction(source.options.axis), on_a ? facing_a : turned(work.joint->facing, facing_b));
  const Vec2 arm_a = on_a ? work.arm_a - work.stretch : work.arm_a,
             arm_b = on_a ? work.arm_b : work.arm_b + work.stretch;
  work.free = line(axis, arm_a, arm_b);
  work.side = line(perpendicular(axis), arm_a, arm_b);
}

// The bodies have just been given again all that the joint gave in the last substep, but it has turned since.
void JointSolver::start_substep() {
  for (JointWork& work : step_.scratch.joints) {
    Coupling coupling(step_, work);
    const JointImpulses& kept = work.joint->impulses;
    coupling.give(coupling.at_pin(kept.pin) + Coupling::along(work.angle, kept.angle) +
                  Coupling::along(work.side, kept.side) +
                  Coupling::along(work.free, kept.spring + kept.motor + kept.lower - kept.upper) - work.given);
  }
}

void JointSolver::relax() {
  for (JointWork& work : step_.scratch.joints) measure(work);
  run(false);
}

void JointSolver::run(bool corrects) {
  const Softness hold = corrects ? softness_ : Softness{0, 1};
  for (JointWork& work : step_.scratch.joints) {
    Coupling coupling(step_, work);
    const JointKind kind = work.joint->source.kind;
    const JointOptions2D& options = work.joint->source.options;
    JointImpulses& impulses = work.joint->impulses;
    const auto limit = [&](float sign, float& impulse, float bound) {
      const float room = sign * (work.free.value - bound);
      coupling.drive(work.free, sign, impulse, room, room > 0 ? Softness{1 / seconds_, 1} : hold, 0, no_point);
    };

    if (kind == JointKind::spring) {
      // Measuring it again after the move would count that move twice, which damps it.
      if (corrects) work.extension = work.free.value - length_of(*work.joint);
      coupling.drive(work.free, 1, impulses.spring, work.extension,
                     softness_of(options.hertz, options.damping_ratio, seconds_), -no_point, no_point);
    }
    if (kind == JointKind::rope) {
      limit(-1, impulses.upper, length_of(*work.joint));
    } else if (kind != JointKind::fixed) {
      const float most = options.motor_strength * seconds_;
      if (most > 0) coupling.drive(work.free, 1, impulses.motor, -options.motor_speed, {1, 1}, -most, most);
      if (options.lower < options.upper) {
        limit(1, impulses.lower, options.lower);
        limit(-1, impulses.upper, options.upper);
      }
    }
    if (locks_angle(kind)) coupling.drive(work.angle, 1, impulses.angle, work.angle.value, hold, -no_point, no_point);
    if (kind == JointKind::slider)
      coupling.drive(work.side, 1, impulses.side, work.side.value, hold, -no_point, no_point);
    if (has_pin(kind)) coupling.pin(impulses.pin, hold);
  }
}

}  // namespace reprise::physics
