// Selection and orders answer to device events as they come, so an order enters the very next tick at any frame rate.

#include <algorithm>

#include "look/overhead/desk.hpp"

namespace commander {

/// A system's parameter that gives the listener its way to the record, as the system is added.
struct OrderLink {};

}  // namespace commander

template <>
struct reprise::SystemParameter<const commander::OrderLink> {
  static void declare(SystemContext& context) { context.service<commander::Overhead>().context.emplace(context); }
  static commander::OrderLink fetch(SystemContext&) { return {}; }
};

namespace commander {
namespace {

/// What the event would press, were it a press, or a push the whole way.
std::optional<PhysicalInput> input_behind(DeviceEvent event, float way) {
  std::visit(
      [&](auto& specific) {
        if constexpr (requires { specific.down; }) specific.down = true;
        if constexpr (requires { specific.axis; }) specific.value = way;
      },
      event);
  return PhysicalInput::pressed_by(event);
}

class OrderListener {
 public:
  explicit OrderListener(Game& game)
      : overhead_(&game.service<Overhead>()), devices_(&game.service<Devices>()), views_(&views_of(game)) {}

  /// It only listens, and so takes nothing.
  bool operator()(const DeviceEvent& event) {
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) overhead_->mouse = move->position;
    if (std::holds_alternative<FocusLostEvent>(event)) held_.clear();
    if (!overhead_->context) return false;
    const SystemContext& context = *overhead_->context;
    const bool commanding = is_overhead(context.world()) && player_has_the_field(context.world(), *views_);
    if (!commanding) overhead_->drag_from.reset();
    const bool adding = std::ranges::any_of(held_, [&](PhysicalInput each) { return works("select_more", each); });
    OrderDesk desk(context, cursor_of(*overhead_, *devices_), adding);

    const std::optional<PhysicalInput> pressed = PhysicalInput::pressed_by(event);
    for (const float way : {-1.f, 1.f}) {
      const std::optional<PhysicalInput> input = input_behind(event, way);
      if (input && input != pressed && std::erase(held_, *input) > 0 && works("select", *input)) desk.end_selecting();
    }
    if (!pressed || std::ranges::count(held_, *pressed) > 0) return false;
    const auto* wheel = std::get_if<WheelEvent>(&event);
    if (wheel == nullptr) held_.push_back(*pressed);
    if (commanding) press(desk, *pressed, wheel != nullptr ? std::abs(std::clamp(wheel->notches, -20, 20)) : 1);
    return false;
  }

 private:
  [[nodiscard]] const std::vector<PhysicalInput>& inputs_of(const char* action, PhysicalInput like) const {
    return devices_->bindings().inputs({action, like.family()});
  }
  [[nodiscard]] bool works(const char* action, PhysicalInput input) const {
    // A binding to "Shift" stands for either of the two.
    return std::ranges::any_of(inputs_of(action, input), [&](PhysicalInput bound) {
      return bound == input || (bound == PhysicalInput::key("Shift") && input.name().ends_with("Shift"));
    });
  }

  void press(OrderDesk& desk, PhysicalInput input, int times) const {
    const float zoom = pow(overhead_tuning::zoom_notch, times);
    if (works("select", input)) desk.begin_selecting();
    if (works("select_all", input)) desk.select_army();
    if (works("select_commander", input)) desk.pick_numbered(0);
    if (works("select_next", input)) desk.pick_next();
    if (works("order", input)) desk.give(Order::Kind::move);
    if (works("attack_move", input)) desk.give(Order::Kind::advance);
    if (works("hold", input)) desk.give(Order::Kind::hold);
    if (works("zoom_in", input)) overhead_->vantage.wanted_distance /= zoom;
    if (works("zoom_out", input)) overhead_->vantage.wanted_distance *= zoom;
    const std::vector<PhysicalInput>& numbers = inputs_of("select_number", input);
    if (const auto found = std::ranges::find(numbers, input); found != numbers.end()) {
      desk.pick_numbered(static_cast<std::size_t>(found - numbers.begin()) + 1);
    }
  }

  Overhead* overhead_;
  Devices* devices_;
  Views* views_;
  std::vector<PhysicalInput> held_;
};

struct OrderListening {
  static constexpr auto name = "overhead.orders";

  static void install(Game& game) {
    game.system(name, Stage::input, [](OrderLink) {});
  }
  /// By now the menus are listening, so this hears first, and knows where the mouse went while one was open.
  static void start(Game& game) { game.service<Devices>().intercept(OrderListener(game)); }
};

}  // namespace

void add_order_listener(Game& game) { game.use(OrderListening{}); }

}  // namespace commander
