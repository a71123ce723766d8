#include <algorithm>
#include <cmath>

#include <reprise/animation/given_pose.hpp>
#include <reprise/animation/limbs.hpp>

namespace reprise {
namespace {

/// From the limb's top to its end, for a limb that reaches from `shortest` to `longest`.
Vec3 reachable_span(Vec3 wanted, float shortest, float longest, bool gives_in_height) {
  const float size = length(wanted), allowed = clamp(size, shortest, longest);
  if (size == allowed) return wanted;
  if (gives_in_height) {
    const float level = wanted.x * wanted.x + wanted.z * wanted.z;
    wanted.y = std::copysign(std::sqrt(std::max(allowed * allowed - level, 0.f)), wanted.y);
  }
  return direction(wanted) * allowed;
}

}  // namespace

void pin_limb(const ModelData& model, const LimbPin& pin, Pose& pose) {
  const Decomposed end = placed_node(model, pose.nodes, pin.node);
  const int middle_node = model.nodes[pin.node].parent;
  const int top_node = middle_node < 0 ? -1 : model.nodes[middle_node].parent;
  if (top_node < 0) {
    fail("A LimbPin holds '{}', which hasn't two nodes above it. Pin an ankle or a wrist.", model.nodes[pin.node].name);
  }
  if (!(pin.weight > 0)) return;
  const float weight = std::min(pin.weight, 1.f);
  const Decomposed middle = placed_node(model, pose.nodes, middle_node), top = placed_node(model, pose.nodes, top_node);
  const Vec3 upper = middle.position - top.position, lower = end.position - middle.position;
  const float upper_size = length(upper), lower_size = length(lower);
  const Vec3 span = reachable_span(lerp(end.position, pin.position, weight) - top.position,
                                   std::abs(upper_size - lower_size), upper_size + lower_size, pin.gives_in_height);
  const float size = length(span);
  const Vec3 axis = direction(upper + lower);
  if (!(size > 0) || upper_size == 0 || lower_size == 0 || axis == Vec3(0)) return;

  // The knee stays on the side that the pose has it, and the hint counts only as that fades to nothing.
  const auto across = [&](Vec3 way) { return way - axis * dot(way, axis); };
  const float straightness = std::max(0.05f * upper_size - length(across(upper)), 0.f);
  const Quat swing = rotation_between(axis, span / size);
  const Vec3 side = swing * direction(across(upper) + across(direction(pin.bend)) * straightness);
  const float along = (size * size + upper_size * upper_size - lower_size * lower_size) / (2 * size);
  const Vec3 knee = span * (along / size) + side * std::sqrt(std::max(upper_size * upper_size - along * along, 0.f));

  const Quat top_turn = rotation_between(direction(swing * upper), direction(knee)) * swing;
  const Quat middle_turn = rotation_between(direction(top_turn * lower), direction(span - knee)) * top_turn;
  const Quat new_top = top_turn * top.rotation, new_middle = middle_turn * middle.rotation;
  Quat& own_top = pose.nodes[top_node].rotation;
  own_top = normalize(own_top * inverted(top.rotation) * new_top);
  pose.nodes[middle_node].rotation = normalize(inverted(new_top) * new_middle);
  pose.nodes[pin.node].rotation = normalize(inverted(new_middle) * nlerp(no_rotation, pin.turn, weight) * end.rotation);
}

void describe(Schema<LimbPins>& schema) { schema.look(); }
template const Type& type_of<LimbPins>();

}  // namespace reprise
