// Selection and orders answer to device events as they come, so an order enters the very next tick at any frame rate.

#include <algorithm>

#include <reprise/action/timing.hpp>
#include <reprise/ui/views.hpp>

#include "look/overhead/overhead.hpp"
#include "rules/field/field.hpp"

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

/// What one press or release does.
class OrderDesk {
 public:
  OrderDesk(const SystemContext& context, bool adding)
      : context_(context),
        world_(context.world()),
        overhead_(context.service<Overhead>()),
        views_(context.service<Views>()),
        cursor_(cursor_of(overhead_, context.service<Devices>())),
        adding_(adding) {}

  void begin_selecting() {
    for (std::size_t number = 0; number < overhead_.roster.size(); ++number) {
      const std::optional<Widget> card = views_.find(card_key(number));
      if (card && card->rect.contains(cursor_)) return pick_numbered(number);
    }
    if (const std::optional<Vec2> place = place_on_minimap()) {
      overhead_.vantage.focus = *place;
    } else {
      overhead_.drag_from = ground_under(world_, overhead_, cursor_);
    }
  }

  void end_selecting() {
    if (!overhead_.drag_from) return;
    const std::optional<Rect> box = drag_box(overhead_, cursor_);
    overhead_.drag_from.reset();
    box ? select(our_units_in(world_, overhead_, *box)) : pick(unit_under(world_, overhead_, cursor_));
  }

  /// While adding, a unit that is already selected is let go.
  void pick(Entity unit) {
    if (!adding_ || std::erase(overhead_.selection, unit) == 0) select({unit});
  }

  void select(const std::vector<Entity>& units) {
    if (!adding_) overhead_.selection.clear();
    for (const Entity unit : units) {
      const std::optional<UnitFacts> facts = facts_of_unit(world_, unit);
      if (facts && facts->team == Team::ours && !overhead_.is_selected(unit)) overhead_.selection.push_back(unit);
    }
    if (!overhead_.selection.empty()) views_.sound("select");
  }

  /// Asking for it a second time brings the camera to it.
  void pick_numbered(std::size_t number) {
    if (number >= overhead_.roster.size()) return;
    const Entity unit = overhead_.roster[number];
    if (!adding_ && overhead_.selection == std::vector{unit}) look_at_unit(unit);
    if (facts_of_unit(world_, unit)) pick(unit);
  }

  void pick_next() {
    const std::vector<Entity>& roster = overhead_.roster;
    const auto last =
        overhead_.selection.empty() ? roster.begin() : std::ranges::find(roster, overhead_.selection.back());
    for (std::size_t further = 1; further <= roster.size(); ++further) {
      const Entity unit = roster[(static_cast<std::size_t>(last - roster.begin()) + further) % roster.size()];
      if (!facts_of_unit(world_, unit)) continue;
      select({unit});
      return look_at_unit(unit);
    }
  }

  void give(Order::Kind kind) {
    if (overhead_.selection.empty()) return;
    const std::optional<Vec2> mapped = place_on_minimap();
    const Vec2 half = field_of(world_).plan().size / 2.f;
    Order order{.kind = kind,
                .to = clamp(mapped.value_or(flat(ground_under(world_, overhead_, cursor_))), -half, half)};
    const Entity target = mapped || kind == Order::Kind::hold ? Entity{} : unit_under(world_, overhead_, cursor_);
    if (const std::optional<UnitFacts> enemy = facts_of_unit(world_, target); enemy && enemy->team == Team::theirs) {
      order = {.kind = Order::Kind::attack, .to = enemy->at, .target = target};
    }
    if (kind != Order::Kind::hold) overhead_.marks.push_back({order.kind, order.to});
    OrderGiven given{.order = order};
    for (const Entity unit : overhead_.selection) {
      const std::optional<UnitFacts> facts = facts_of_unit(world_, unit);
      if (!facts || given.squads.full()) continue;
      given.squads.push_back(unit);
      if (kind == Order::Kind::hold) overhead_.marks.push_back({kind, facts->at});
    }
    Commands(context_).send(given);
    views_.sound("click");
  }

 private:
  void look_at_unit(Entity unit) {
    if (const std::optional<UnitFacts> facts = facts_of_unit(world_, unit)) overhead_.vantage.focus = facts->at;
  }

  [[nodiscard]] std::optional<Vec2> place_on_minimap() const {
    const std::optional<Widget> map = views_.find(minimap_key);
    if (!map || !map->rect.contains(cursor_)) return {};
    return (cursor_ - map->rect.center()) / map->rect.size() * field_of(world_).plan().size;
  }

  const SystemContext& context_;
  const World& world_;
  Overhead& overhead_;
  Views& views_;
  Vec2 cursor_;
  bool adding_;
};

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
    const bool commanding = is_overhead(context.world()) && !is_paused(context.world()) && !views_->modal_shown();
    if (!commanding) overhead_->drag_from.reset();
    const bool adding = std::ranges::any_of(held_, [&](PhysicalInput each) { return works("select_more", each); });
    OrderDesk desk(context, adding);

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
    // The first is the commander, who doesn't defend himself overhead.
    if (works("select_all", input) && !overhead_->roster.empty())
      desk.select({overhead_->roster.begin() + 1, overhead_->roster.end()});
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
