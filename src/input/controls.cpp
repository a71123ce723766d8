#include <reprise/input/controls.hpp>

namespace reprise {
namespace {

/// Past a hundred presses waiting on one button, more are dropped.
constexpr int flip_limit = 200;

i32 quantised(float value, int scale, float limit) {
  if (std::isnan(value))
    fail("A control was set to a NaN. Use direction() in place of normalize() on what may be zero.");
  return static_cast<i32>(std::round(clamp(value, -limit, limit) * static_cast<float>(scale)));
}

i32 axis_steps(float value) { return quantised(value, ActionMap::axis_scale, 1); }
i32 pointer_steps(float value) { return quantised(value, ActionMap::pointer_scale, 1e6); }

}  // namespace

void Controls::Switch::set(bool wanted, bool cancels) {
  if (wanted == on()) return;
  flips += flips < flip_limit ? 1 : -1;
  if (cancels && !wanted) cancelled_flips = flips;
}

int Controls::Switch::advance() {
  if (flips == 0) return shown ? 1 : 0;
  --flips;
  shown = !shown;
  const bool cancelled = cancelled_flips > 0;
  if (cancelled) --cancelled_flips;
  return shown ? 1 : cancelled ? ActionMap::cancelled_button : 0;
}

Controls::Controls(const ActionMap& map) : map_(&map), channels_(map.channel_count()) {
  for (int seat = 0; seat < map.seats(); ++seat) {
    for (const Action& action : map.actions()) {
      Channel* first = &channels_[map.channel(action.name, action.kind, seat)];
      if (action.kind == ActionKind::axis || action.kind == ActionKind::axis2d) first[0].full = ActionMap::axis_scale;
      if (action.kind == ActionKind::axis2d) first[1].full = ActionMap::axis_scale;
    }
  }
  if (map.is_shared(0)) join(0);
}

void Controls::hold(Name button, bool down, int seat) {
  channels_[map_->channel(button, ActionKind::button, seat)].positive.set(down);
}

void Controls::cancel(Name button, int seat) {
  channels_[map_->channel(button, ActionKind::button, seat)].positive.set(false, true);
}

void Controls::tap(Name button, int seat) {
  release(button, seat);
  press(button, seat);
  release(button, seat);
}

void Controls::set_axis(Name axis2d, Vec2 value, int seat) {
  Channel* x = &channels_[map_->channel(axis2d, ActionKind::axis2d, seat)];
  value = clamp_length(value, 1);
  x[0].analog = axis_steps(value.x);
  x[1].analog = axis_steps(value.y);
}

void Controls::set_value(Name axis, float value, int seat) {
  channels_[map_->channel(axis, ActionKind::axis, seat)].analog = axis_steps(value);
}

void Controls::set_pointer(Name pointer, Vec2 position, int seat) {
  Channel* own = &channels_[map_->channel(pointer, ActionKind::pointer, seat)];
  own[1].analog = pointer_steps(position.x);
  own[2].analog = pointer_steps(position.y);
}

void Controls::move_pointer(Name pointer, Vec2 motion, int seat) {
  Channel* own = &channels_[map_->channel(pointer, ActionKind::pointer, seat)];
  const Vec2 total = Vec2(own[3].analog, own[4].analog) / float{ActionMap::pointer_scale} + motion;
  own[3].analog = pointer_steps(total.x);
  own[4].analog = pointer_steps(total.y);
}

void Controls::join(int seat) { channels_[map_->seat_channel(seat)].positive.set(true); }

void Controls::leave(int seat) {
  let_go(seat, true);
  channels_[map_->seat_channel(seat)].positive.set(false);
}

bool Controls::joined(int seat) const { return channels_[map_->seat_channel(seat)].positive.on(); }

void Controls::let_go(int seat, bool cancels) {
  const u32 first = map_->seat_channel(seat);
  for (Channel& channel : std::span(channels_).subspan(first + 1, map_->channel_count() / map_->seats() - 1)) {
    const bool is_axis = channel.full == ActionMap::axis_scale;
    channel.positive.set(false, cancels && !is_axis);
    channel.negative.set(false);
    // A pointer stays where it was.
    if (is_axis) channel.analog = 0;
  }
}

void Controls::release_all() {
  for (int seat = 0; seat < map_->seats(); ++seat) let_go(seat, false);
}

void Controls::write(Record& record) {
  const u32 first = map_->first_channel();
  if (record.values.size() < first + channels_.size()) record.values.resize(first + channels_.size());
  for (u32 at = 0; at < channels_.size(); ++at) {
    Channel& channel = channels_[at];
    const int pushed = channel.positive.advance() - channel.negative.advance();
    record.values[first + at] = pushed != 0 ? pushed * channel.full : channel.analog;
    if (map_->is_motion(at)) channel.analog = 0;
  }
}

}  // namespace reprise
