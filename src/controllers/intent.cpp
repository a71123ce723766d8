#include <algorithm>

#include <reprise/input/input.hpp>

#include "controllers/systems.hpp"

namespace reprise {
namespace detail {

/// Asks for the input only once an entity needs it, so that a game with no actions can use the controllers.
struct InputOnDemand {
  const SystemContext* context;
};

}  // namespace detail

template <>
struct SystemParameter<const detail::InputOnDemand> {
  static detail::InputOnDemand fetch(SystemContext& context) { return {&context}; }
};

namespace {

void read_intent(const SystemContext& context, const Intent2DFromInput& source, Intent2D& intent) {
  const Input input(context);
  const ActionMap& map = context.service<const ActionMap>();
  const auto read = [&](bool& held, std::string_view action, std::string_view own_name) {
    if (action.empty()) return;
    if (action == own_name && std::ranges::count(map.actions(), action, &Action::name) == 0) return;
    // A release and a press that both fell within a hit-stop still show as two changes.
    held = input.held(action, source.seat) && !(held && input.pressed(action, source.seat));
  };
  read(intent.jump, source.jump, "jump");
  read(intent.sprint, source.sprint, "sprint");
  read(intent.dash, source.dash, "dash");
  read(intent.drop, source.drop, "drop");
  read(intent.action, source.action, "action");
  if (source.move.empty()) return;
  const Name move = source.move.view();
  const bool sideways = map.actions()[map.index_of(move)].kind == ActionKind::axis;
  intent.move = sideways ? Vec2(input.value(move, source.seat), 0) : input.axis(move, source.seat);
  if (map.y_down() != (context.world().space() == Space::pixels2d)) intent.move.y = 0 - intent.move.y;
}

}  // namespace

void detail::add_intent_system(World& world) {
  const auto read_all = [](Query<const Intent2DFromInput, Intent2D> players, InputOnDemand input) {
    players.each(
        [&](const Intent2DFromInput& source, Intent2D& intent) { read_intent(*input.context, source, intent); });
  };
  world.system("controllers.intents", Stage::fixed, read_all).first().before("controllers");
}

void describe(Schema<Intent2DFromInput>& schema) {
  schema.needs<Intent2D>();
  schema.field(&Intent2DFromInput::seat).range(0, Actions::seat_limit - 1);
}

template const Type& type_of<Intent2D>();
template const Type& type_of<Intent2DFromInput>();

}  // namespace reprise
