#include <algorithm>

#include <reprise/core/values.hpp>
#include <reprise/input/input.hpp>

#include "controllers3d/systems.hpp"

namespace reprise {
namespace detail {

/// Asks for the input only once an entity needs it, so that a game with no actions can use the controllers.
struct InputOnDemand3D {
  const SystemContext* context;
};

}  // namespace detail

template <>
struct SystemParameter<const detail::InputOnDemand3D> {
  static detail::InputOnDemand3D fetch(SystemContext& context) { return {&context}; }
};

namespace {

struct SeatReader {
  const SystemContext& context;
  const Intent3DFromInput& source;
  Input input{context};
  const ActionMap& map = context.service<const ActionMap>();

  [[nodiscard]] bool is_bound(std::string_view action, std::string_view usual) const {
    return !action.empty() && (action != usual || std::ranges::count(map.actions(), action, &Action::name) > 0);
  }

  /// With y up, whichever way the main world's points.
  [[nodiscard]] Vec2 stick(Name action) const {
    if (map.actions()[map.index_of(action)].kind == ActionKind::axis) return {input.value(action, source.seat), 0};
    const Vec2 axis = input.axis(action, source.seat);
    return {axis.x, map.y_down() ? 0 - axis.y : axis.y};
  }

  void button(bool& held, std::string_view action, std::string_view usual) const {
    if (!is_bound(action, usual)) return;
    // A release and a press that both fell within a hit-stop still show as two changes.
    held = input.held(action, source.seat) && !(held && input.pressed(action, source.seat));
  }

  void fill(Intent3D& intent) const {
    button(intent.jump, source.jump, "jump");
    button(intent.sprint, source.sprint, "sprint");
    button(intent.dive, source.dive, "dive");
    button(intent.brake, source.brake, "brake");
    button(intent.boost, source.boost, "boost");
    button(intent.action, source.action, "action");
    if (!source.move.empty()) intent.move = stick(source.move.view());
    if (is_bound(source.throttle, "throttle")) intent.move.y = input.value(source.throttle.view(), source.seat);
  }

  void turn(Gaze& gaze) const {
    const bool has_pointer = is_bound(source.look, "look"), has_stick = is_bound(source.turn, "turn");
    if (!has_pointer && !has_stick) return;
    Vec2 by{};
    if (has_pointer)
      by += input.pointer(source.look.view(), source.seat).motion * Vec2(1, -1) * source.radians_per_pixel;
    if (has_stick) by += stick(source.turn.view()) * source.radians_per_second * context.world().time().dt;
    gaze.yaw = wrap_angle(gaze.yaw + (source.invert_x ? by.x : -by.x));
    gaze.pitch = clamp(gaze.pitch + (source.invert_y ? -by.y : by.y), source.lowest_pitch, source.highest_pitch);
  }
};

void read_intents_3d(Query<const Intent3DFromInput, Intent3D, Maybe<Gaze>> players, detail::InputOnDemand3D input) {
  std::string fault;
  players.each([&](Entity entity, const Intent3DFromInput& source, Intent3D& intent, Gaze* gaze) {
    try {
      if (const auto wrong = validate(source)) fail("{}", *wrong);
      if (source.lowest_pitch > source.highest_pitch) fail("Its lowest_pitch is above its highest_pitch. Swap them.");
      const SeatReader reader{*input.context, source};
      reader.fill(intent);
      if (gaze != nullptr) reader.turn(*gaze);
    } catch (const Error& error) {
      if (!fault.empty()) return;
      fault = fmt::format("{} can't be steered by its Intent3DFromInput. {}",
                          detail::name_in_message(input.context->world(), entity), error.what());
    }
  });
  if (!fault.empty()) fail("{}", fault);
}

}  // namespace

void detail::add_intent_system_3d(World& world) {
  world.system("controllers3d.intents", Stage::fixed, read_intents_3d).first().before("controllers3d");
}

Vec2 move_toward(const Gaze& gaze, Vec3 way) {
  const Vec3 seen = inverted(gaze.footing * rotation_about({0, 1, 0}, gaze.yaw)) * way;
  return direction(Vec2(seen.x, -seen.z));
}

void describe(Schema<Intent3DFromInput>& schema) {
  using Source = Intent3DFromInput;
  schema.needs<Intent3D>();
  schema.field(&Source::seat).range(0, Actions::seat_limit - 1);
  for (const auto rate : {&Source::radians_per_pixel, &Source::radians_per_second}) schema.field(rate).range(0, 100);
  for (const auto limit : {&Source::lowest_pitch, &Source::highest_pitch}) schema.field(limit).range(-1.5708, 1.5708);
}

template const Type& type_of<Intent3D>();
template const Type& type_of<Intent3DFromInput>();

}  // namespace reprise
