#include "lab/explore/hands.hpp"

#include <algorithm>

namespace reprise::lab::explore {
namespace {

constexpr int shortest_hold = 2;
constexpr int longest_hold = 40;
/// Only some actions change at a time, so that others stay held for long enough to get somewhere.
constexpr float change_chance = 0.5f;
constexpr float press_chance = 0.3f;
constexpr float cancel_chance = 0.05f;
constexpr float half_lean_chance = 0.2f;

Rect pointer_area_of(const Lab& lab) {
  const bool in_pixels = lab.program.space == Space::pixels2d;
  return lab.playtest.pointer_area.value_or(in_pixels ? Rect::at({}, Vec2(lab.program.size))
                                                      : Rect::around({}, Vec2(20)));
}

}  // namespace

Hands::Hands(const Lab& lab, const Game& game, Style style, u64 seed)
    : map_(&game.service<const ActionMap>()),
      controls_(*map_),
      random_(seed),
      bot_(style == Style::bot ? lab.program.bot : Bot()),
      pointer_area_(pointer_area_of(lab)),
      left_alone_(&lab.playtest.leaves_alone),
      longest_hold_(std::clamp(static_cast<int>(lab.playtest.round_steps / 2), shortest_hold, longest_hold)) {
  // A name that no action has is an error.
  for (const std::string& action : *left_alone_) (void)map_->index_of(action);
  record_.values.resize(game.channels().size());
  // A bot takes the seats that it wants, as it does under --bot.
  if (bot_ || map_->seats() == 1) return;
  for (int seat = random_.whole(0, map_->seats() - 1); seat >= 0; --seat) controls_.join(seat);
}

const Record& Hands::next(const World& world) {
  if (bot_) {
    bot_(world, controls_, random_);
  } else if (--steps_to_hold_ <= 0) {
    change_grip();
  }
  controls_.write(record_);
  return record_;
}

void Hands::change_grip() {
  steps_to_hold_ = random_.whole(shortest_hold, longest_hold_);
  for (int seat = 0; seat < map_->seats() && controls_.joined(seat); ++seat) {
    for (const Action& action : map_->actions()) {
      if (std::ranges::count(*left_alone_, action.name) == 0 && random_.chance(change_chance)) move(action, seat);
    }
  }
}

float Hands::random_lean() {
  return random_.chance(half_lean_chance) ? random_.between(-1, 1) : static_cast<float>(random_.whole(-1, 1));
}

void Hands::move(const Action& action, int seat) {
  if (action.kind == ActionKind::axis) return controls_.set_value(action.name, random_lean(), seat);
  if (action.kind == ActionKind::axis2d) {
    const float x = random_lean();
    return controls_.set_axis(action.name, {x, random_lean()}, seat);
  }
  if (action.kind == ActionKind::pointer) {
    const float x = random_.between(pointer_area_.min.x, pointer_area_.max.x);
    controls_.set_pointer(action.name, {x, random_.between(pointer_area_.min.y, pointer_area_.max.y)}, seat);
    const float across = random_lean();
    controls_.move_pointer(action.name, Vec2(across, random_lean()) * pointer_area_.size() / 10.f, seat);
  }
  const float roll = random_.next();
  if (roll >= 1 - cancel_chance) return controls_.cancel(action.name, seat);
  controls_.hold(action.name, roll < press_chance, seat);
}

}  // namespace reprise::lab::explore
