#include "physics3d/jolt/mirror.hpp"
//
#include <Jolt/Physics/Constraints/DistanceConstraint.h>
#include <Jolt/Physics/Constraints/FixedConstraint.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/Constraints/SliderConstraint.h>
#include <Jolt/Physics/Constraints/SwingTwistConstraint.h>

#include <algorithm>
#include <utility>

namespace reprise::physics3d {
namespace {

u64 pair_of(u32 a, u32 b) { return u64{std::min(a, b)} << 32 | std::max(a, b); }

/// One end of a joint, about its body's centre of mass.
struct JointEnd {
  JPH::Body& body;
  JPH::Vec3 point, axis, normal;
};

/// Makes a joint's constraints from its record alone, so that they are the same wherever the bodies are now. Jolt's
/// first body is `b`, so that its angles and distances are those of `a` against `b`.
class Joiner {
 public:
  Joiner(Mirror& mirror, const Joint& joint)
      : joint_(joint),
        options_(joint.source.options),
        is_limited_(options_.lower < options_.upper),
        a_(end_on(*mirror.built[joint.a].body, options_.anchor_a, no_rotation)),
        b_(end_on(joint.b == no_slot ? JPH::Body::sFixedToWorld : *mirror.built[joint.b].body, joint.anchor_b,
                  joint.facing)) {}

  BuiltJoint build() {
    const float length = options_.length > 0 ? options_.length : joint_.length;
    switch (joint_.source.kind) {
      case Joint3D::Kind::fixed:
        weld();
        break;
      case Joint3D::Kind::ball:
        ball();
        break;
      case Joint3D::Kind::hinge:
        hinge();
        break;
      case Joint3D::Kind::slider:
        slider();
        break;
      case Joint3D::Kind::spring:
        if (options_.hertz > 0) tie(length, length, options_.hertz);
        if (is_limited_) tie(std::max(options_.lower, 0.f), std::max(options_.upper, 0.f), 0);
        break;
      case Joint3D::Kind::rope:
        tie(0, length, 0);
    }
    return {joint_, std::move(made_)};
  }

 private:
  [[nodiscard]] JointEnd end_on(JPH::Body& body, Vec3 anchor, Quat facing) const {
    const JPH::Vec3 axis = to_jolt(direction(options_.axis));
    return {body, to_jolt(anchor) - body.GetShape()->GetCenterOfMass(), (to_jolt(facing) * axis).Normalized(),
            (to_jolt(facing) * axis.GetNormalizedPerpendicular()).Normalized()};
  }

  template <class Settings>
  void add(Settings& settings) {
    settings.mSpace = JPH::EConstraintSpace::LocalToBodyCOM;
    // Or Jolt would solve them in the order that they were made in.
    settings.mConstraintPriority = 2 * joint_.entity.index() + static_cast<u32>(made_.size());
    made_.emplace_back(settings.Create(b_.body, a_.body));
  }

  template <class Settings>
  void pin(Settings& settings) {
    settings.mPoint1 = b_.point;
    settings.mPoint2 = a_.point;
    add(settings);
  }

  void weld() {
    JPH::FixedConstraintSettings settings;
    settings.mAxisX1 = b_.axis;
    settings.mAxisY1 = b_.normal;
    settings.mAxisX2 = a_.axis;
    settings.mAxisY2 = a_.normal;
    pin(settings);
  }

  void ball() {
    if (!is_limited_ && options_.swing == 0) {
      JPH::PointConstraintSettings settings;
      return pin(settings);
    }
    JPH::SwingTwistConstraintSettings settings;
    settings.mPosition1 = b_.point;
    settings.mTwistAxis1 = b_.axis;
    settings.mPlaneAxis1 = b_.normal;
    settings.mPosition2 = a_.point;
    settings.mTwistAxis2 = a_.axis;
    settings.mPlaneAxis2 = a_.normal;
    settings.mNormalHalfConeAngle = settings.mPlaneHalfConeAngle = options_.swing > 0 ? options_.swing : pi;
    settings.mTwistMinAngle = is_limited_ ? clamp(options_.lower, -pi, pi) : -pi;
    settings.mTwistMaxAngle = is_limited_ ? clamp(options_.upper, -pi, pi) : pi;
    add(settings);
  }

  // Jolt's limits must have 0 between them, so these two measure from the middle of the range.

  void hinge() {
    JPH::HingeConstraintSettings settings;
    if (is_limited_) {
      const float lower = clamp(options_.lower, -pi, pi), upper = clamp(options_.upper, -pi, pi);
      b_.normal = JPH::Quat::sRotation(b_.axis, (lower + upper) / 2) * b_.normal;
      settings.mLimitsMax = (upper - lower) / 2;
      settings.mLimitsMin = -settings.mLimitsMax;
    }
    settings.mHingeAxis1 = b_.axis;
    settings.mNormalAxis1 = b_.normal;
    settings.mHingeAxis2 = a_.axis;
    settings.mNormalAxis2 = a_.normal;
    pin(settings);
  }

  void slider() {
    JPH::SliderConstraintSettings settings;
    if (is_limited_) {
      b_.point += b_.axis * ((options_.lower + options_.upper) / 2);
      settings.mLimitsMax = (options_.upper - options_.lower) / 2;
      settings.mLimitsMin = -settings.mLimitsMax;
    }
    settings.mSliderAxis1 = b_.axis;
    settings.mNormalAxis1 = b_.normal;
    settings.mSliderAxis2 = a_.axis;
    settings.mNormalAxis2 = a_.normal;
    pin(settings);
  }

  void tie(float shortest, float longest, float hertz) {
    JPH::DistanceConstraintSettings settings;
    settings.mMinDistance = shortest;
    settings.mMaxDistance = longest;
    settings.mLimitsSpringSettings = {JPH::ESpringMode::FrequencyAndDamping, hertz,
                                      hertz > 0 ? options_.damping_ratio : 0};
    pin(settings);
  }

  const Joint& joint_;
  const JointOptions3D& options_;
  bool is_limited_;
  JointEnd a_, b_;
  std::vector<JPH::Ref<JPH::TwoBodyConstraint>> made_;
};

void set_motor(const BuiltJoint& built) {
  const JointOptions3D& options = built.joint.source.options;
  const JPH::EMotorState state = options.motor_strength > 0 ? JPH::EMotorState::Velocity : JPH::EMotorState::Off;
  if (built.joint.source.kind == Joint3D::Kind::hinge) {
    auto& hinge = static_cast<JPH::HingeConstraint&>(*built.constraints[0]);
    hinge.GetMotorSettings().SetTorqueLimit(options.motor_strength);
    hinge.SetMotorState(state);
    hinge.SetTargetAngularVelocity(options.motor_speed);
  } else if (built.joint.source.kind == Joint3D::Kind::slider) {
    auto& slider = static_cast<JPH::SliderConstraint&>(*built.constraints[0]);
    slider.GetMotorSettings().SetForceLimit(options.motor_strength);
    slider.SetMotorState(state);
    slider.SetTargetVelocity(options.motor_speed);
  }
}

bool same_but_for_motor(Joint built, const Joint& wanted) {
  built.source.options.motor_speed = wanted.source.options.motor_speed;
  built.source.options.motor_strength = wanted.source.options.motor_strength;
  return built == wanted;
}

void take_out(Mirror& mirror, const BuiltJoint& built) {
  for (const auto& constraint : built.constraints) mirror.system.RemoveConstraint(constraint);
}

}  // namespace

void release_joints(Mirror& mirror, std::span<const u8> is_going) {
  std::erase_if(mirror.joints, [&](const BuiltJoint& built) {
    const bool goes = is_going[built.joint.a] != 0 || (built.joint.b != no_slot && is_going[built.joint.b] != 0);
    if (goes) take_out(mirror, built);
    return goes;
  });
}

void match_joints(Mirror& mirror, const Ledger& ledger) {
  std::vector<BuiltJoint> old = std::exchange(mirror.joints, {});
  auto next = old.begin();
  mirror.exemptions.clear();
  for (const Joint& joint : ledger.joints) {
    while (next != old.end() && next->joint.entity < joint.entity) take_out(mirror, *next++);
    if (next != old.end() && same_but_for_motor(next->joint, joint)) {
      mirror.joints.push_back({joint, std::move((next++)->constraints)});
    } else {
      mirror.joints.push_back(Joiner(mirror, joint).build());
      for (const auto& constraint : mirror.joints.back().constraints) mirror.system.AddConstraint(constraint);
    }
    set_motor(mirror.joints.back());
    if (joint.b != no_slot && !joint.source.options.collide) mirror.exemptions.push_back(pair_of(joint.a, joint.b));
  }
  while (next != old.end()) take_out(mirror, *next++);
  std::ranges::sort(mirror.exemptions);
}

bool are_exempt(const Mirror& mirror, u32 a, u32 b) {
  return std::ranges::binary_search(mirror.exemptions, pair_of(a, b));
}

}  // namespace reprise::physics3d
