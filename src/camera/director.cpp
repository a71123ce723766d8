#include <algorithm>
#include <array>

#include <reprise/core/values.hpp>

#include "camera/aims.hpp"

namespace reprise {
namespace {

struct UsualRule {
  float DirectorRules::* field;
  float figure;
  bool is_length = true;
};

constexpr std::array<UsualRule, 11> usual_rules{{{&DirectorRules::window_half_width, 0.05f},
                                                 {&DirectorRules::lead, 0.18f},
                                                 {&DirectorRules::most_lead, 0.26f},
                                                 {&DirectorRules::full_speed, 0.5f},
                                                 {&DirectorRules::turn_distance, 0.12f},
                                                 {&DirectorRules::grow_seconds, 0.35f, false},
                                                 {&DirectorRules::return_seconds, 0.8f, false},
                                                 {&DirectorRules::most_lead_speed, 0.5f},
                                                 {&DirectorRules::vertical_threshold, 0.27f},
                                                 {&DirectorRules::window_half_height, 0.02f},
                                                 {&DirectorRules::vertical_seconds, 0.12f, false}}};

/// Brings the list of hints up to date, and gives the newest one's rules.
DirectorRules hinted_rules(const World& world, Vec2 subject, List<Entity, 16>& begun) {
  const auto holds = [&](const CameraHint* hint) {
    return hint != nullptr && (hint->area.size() == Vec2(0) || hint->area.contains(subject));
  };
  for (int at = begun.size() - 1; at >= 0; --at) {
    if (!holds(world.find<CameraHint>(begun[at]))) begun.erase(at);
  }
  world.each([&](Entity entity, const CameraHint& hint) {
    if (holds(&hint) && !begun.contains(entity) && !begun.full()) begun.push_back(entity);
  });
  if (begun.empty()) return {};
  const DirectorRules& rules = world.get<CameraHint>(begun.back()).rules;
  if (const auto problem = validate(rules)) fail("A CameraHint can't be used: {}", *problem);
  return rules;
}

DirectorRules rules_in_force(const detail::RigFrame& frame, Vec2 subject) {
  DirectorRules rules = hinted_rules(frame.world, subject, frame.memory.director.hints);
  const float height = frame.lens.sight(1 / frame.rig.zoom).size().y;
  for (const auto& [field, figure, is_length] : usual_rules) {
    if (rules.*field < 0) rules.*field = frame.rig.rules.*field;
    if (rules.*field < 0) rules.*field = is_length ? figure * height : figure;
  }
  return rules;
}

void steer_lead(detail::DirectorMemory& memory, const DirectorRules& rules, float x, float speed, float seconds) {
  if ((x - memory.furthest) * memory.side > 0) memory.furthest = x;
  if ((memory.furthest - x) * memory.side > rules.turn_distance) {
    memory.side = -memory.side;
    memory.furthest = x;
  }
  const float pace = abs(speed) / std::max(rules.full_speed, 1e-6f);
  const float wanted = memory.side * std::min(rules.lead * pace, rules.most_lead);
  const bool growing = wanted * memory.lead >= 0 && abs(wanted) > abs(memory.lead);
  const float eased =
      detail::chase(memory.lead, wanted, wanted, growing ? rules.grow_seconds : rules.return_seconds, seconds);
  memory.lead = approach(memory.lead, eased, rules.most_lead_speed * seconds);
}

float kept_near(float value, float middle, float reach) { return clamp(value, middle - reach, middle + reach); }

void find_landing(detail::DirectorMemory& memory, const DirectorRules& rules, float y, bool grounded,
                  const detail::RigFrame& frame) {
  const u64 step = frame.world.time().step;
  memory.landed_step = grounded ? (memory.landed_step != 0 ? memory.landed_step : step) : 0;
  // In the step that it lands in, the subject is still drawn on its way down.
  if (grounded && step != memory.landed_step) {
    memory.landing = y;
    memory.slack = 1;
    return;
  }
  if (memory.slack < 1 || abs(y - memory.landing) > rules.vertical_threshold) {
    memory.slack = detail::chase(memory.slack, 0.f, 0.f, 4 * rules.vertical_seconds, frame.seconds);
  }
  memory.landing = kept_near(memory.landing, y, rules.vertical_threshold * memory.slack);
}

}  // namespace

detail::Aim detail::direct(const RigFrame& frame, Vec2 subject) {
  DirectorMemory& memory = frame.memory.director;
  const auto* told = frame.world.find<CameraSubject>(frame.rig.target);
  const CameraSubject state = told != nullptr && std::isfinite(told->speed) ? *told : CameraSubject{};
  if (frame.cutting || !frame.memory.aiming) {
    memory = {.hints = memory.hints,
              .side = state.facing < 0 ? -1.f : 1.f,
              .furthest = subject.x,
              .landing = subject.y,
              .focus = subject,
              .height = subject.y};
  }
  const DirectorRules rules = rules_in_force(frame, subject);

  steer_lead(memory, rules, subject.x, state.speed, frame.seconds);
  memory.focus.x = kept_near(memory.focus.x, subject.x + memory.lead, rules.window_half_width);

  find_landing(memory, rules, subject.y, state.grounded, frame);
  const float was = memory.focus.y;
  memory.focus.y = kept_near(was, memory.landing, rules.window_half_height);
  memory.height = chase(memory.height, was, memory.focus.y, rules.vertical_seconds, frame.seconds);
  return {{memory.focus.x, memory.height}, 1 / frame.rig.zoom};
}

void describe(Schema<DirectorRules>& schema) {
  for (const UsualRule& rule : usual_rules) schema.field(rule.field).range(-1e9, 1e9);
}
void describe(Schema<CameraSubject>& schema) { schema.look(); }
void describe(Schema<CameraHint>& schema) { schema.look(); }

template const Type& type_of<CameraSubject>();
template const Type& type_of<CameraHint>();

}  // namespace reprise
