#include "look/overhead/desk.hpp"

#include <algorithm>
#include <utility>

#include <reprise/action/timing.hpp>

namespace commander {

bool player_has_the_field(const World& world, const Views& views) { return !is_paused(world) && !views.modal_shown(); }

OrderDesk::OrderDesk(const SystemContext& context, Vec2 cursor, bool adding)
    : context_(context),
      world_(context.world()),
      overhead_(context.service<Overhead>()),
      views_(context.service<Views>()),
      cursor_(cursor),
      adding_(adding) {}

bool OrderDesk::work_hud() {
  for (std::size_t number = 0; number < overhead_.roster.size(); ++number) {
    const std::optional<Widget> card = views_.find(card_key(number));
    if (!card || !card->rect.contains(cursor_)) continue;
    pick_numbered(number);
    return true;
  }
  const std::optional<Vec2> place = place_on_minimap();
  if (place) overhead_.vantage.focus = *place;
  return place.has_value();
}

void OrderDesk::tap() {
  if (work_hud()) return;
  if (std::exchange(overhead_.advancing, false)) return give(Order::Kind::advance);
  const Entity unit = unit_under(world_, overhead_, cursor_);
  const std::optional<UnitFacts> facts = facts_of_unit(world_, unit);
  facts && facts->team == Team::ours ? pick(unit) : give(Order::Kind::move);
}

void OrderDesk::select_army() {
  // The first is the commander, who doesn't defend himself overhead.
  if (!overhead_.roster.empty()) select({overhead_.roster.begin() + 1, overhead_.roster.end()});
}

void OrderDesk::begin_selecting() {
  if (!work_hud()) overhead_.drag_from = ground_under(world_, overhead_, cursor_);
}

void OrderDesk::end_selecting() {
  if (!overhead_.drag_from) return;
  const std::optional<Rect> box = drag_box(overhead_, cursor_);
  overhead_.drag_from.reset();
  box ? select(our_units_in(world_, overhead_, *box)) : pick(unit_under(world_, overhead_, cursor_));
}

void OrderDesk::pick(Entity unit) {
  if (!adding_ || std::erase(overhead_.selection, unit) == 0) select({unit});
}

void OrderDesk::select(const std::vector<Entity>& units) {
  if (!adding_) overhead_.selection.clear();
  for (const Entity unit : units) {
    const std::optional<UnitFacts> facts = facts_of_unit(world_, unit);
    if (facts && facts->team == Team::ours && !overhead_.is_selected(unit)) overhead_.selection.push_back(unit);
  }
  if (!overhead_.selection.empty()) views_.sound("select");
}

void OrderDesk::pick_numbered(std::size_t number) {
  if (number >= overhead_.roster.size()) return;
  const Entity unit = overhead_.roster[number];
  if (!adding_ && overhead_.selection == std::vector{unit}) look_at_unit(unit);
  if (facts_of_unit(world_, unit)) pick(unit);
}

void OrderDesk::pick_next() {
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

void OrderDesk::give(Order::Kind kind) {
  if (overhead_.selection.empty()) return;
  const std::optional<Vec2> mapped = place_on_minimap();
  const Vec2 half = field_of(world_).plan().size / 2.f;
  Order order{.kind = kind, .to = clamp(mapped.value_or(flat(ground_under(world_, overhead_, cursor_))), -half, half)};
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

void OrderDesk::look_at_unit(Entity unit) {
  if (const std::optional<UnitFacts> facts = facts_of_unit(world_, unit)) overhead_.vantage.focus = facts->at;
}

std::optional<Vec2> OrderDesk::place_on_minimap() const {
  const std::optional<Widget> map = views_.find(minimap_key);
  if (!map || !map->rect.contains(cursor_)) return {};
  return (cursor_ - map->rect.center()) / map->rect.size() * field_of(world_).plan().size;
}

}  // namespace commander
