#include <algorithm>
#include <utility>

#include "input/bindings_json.hpp"
#include "input/device_state.hpp"

namespace reprise {

Devices::State::State(const ActionMap& action_map, Controls& game_controls)
    : map(action_map),
      controls(game_controls),
      bindings(map),
      groups(map.groups()),
      wirings(map.actions().size()),
      seats(map.seats(), {.told = std::vector<Told>(map.actions().size())}) {
  device(keyboard_id);
  device(touch_id);
  bindings.changed_ = [this] {
    rewire();
    write_preference();
  };
  rewire();
}

std::vector<std::string> Devices::State::import_bindings(std::string_view json) {
  Bindings read(map);
  std::vector<std::string> problems;
  const bool usable = detail::read_bindings(json, read, problems);
  const bool is_preference = preferences != nullptr && json == preferences->bindings;
  bindings.entries_ = std::move(read.entries_);
  bindings.toggles_ = std::move(read.toggles_);
  rewire();
  // A newer version's text stays in the preferences until the player remaps something.
  if (usable || !is_preference) write_preference();
  return problems;
}

void Devices::State::read_preference() {
  if (preferences == nullptr || preferences->bindings == preference_seen) return;
  preference_seen = preferences->bindings;
  for (const std::string& problem : import_bindings(preferences->bindings)) notices->add(problem);
}

void Devices::State::write_preference() {
  if (preferences != nullptr) preferences->bindings = preference_seen = detail::write_bindings(bindings);
}

Devices::Devices(const ActionMap& map, Controls& controls) : state_(std::make_unique<State>(map, controls)) {}
Devices::~Devices() = default;

void Devices::handle(const DeviceEvent& event) {
  if (std::holds_alternative<TextEvent>(event) && !state_->typing) return;
  state_->read_preference();
  state_->free_left_devices();
  state_->note_use(event);
  const bool taken = std::ranges::any_of(state_->interceptors, [&](const auto& takes) { return takes(event); });
  std::visit([&](const auto& specific) { state_->handle(specific, taken); }, event);
}

void Devices::update() {
  state_->read_preference();
  state_->free_left_devices();
  state_->aim_pointers();
}

void Devices::follow(Preferences& preferences, Notices& notices) {
  state_->preferences = &preferences;
  state_->notices = &notices;
  state_->read_preference();
}

void Devices::intercept(std::function<bool(const DeviceEvent&)> takes) {
  state_->interceptors.push_front(std::move(takes));
}

void Devices::set_typing(bool typing) { state_->typing = typing; }
bool Devices::typing() const { return state_->typing; }
void Devices::cancel_holds() { state_->cancel_holds(); }

void Devices::end_toggle(Name button, int seat) {
  state_->map.require_seat(seat);
  state_->unlatch(seat, state_->map.index_of(button));
}

void Devices::set_playing(bool playing) {
  if (std::exchange(state_->playing, playing) != playing) state_->rewire();
}

bool Devices::playing() const { return state_->playing; }

std::optional<int> Devices::seat_last_device() {
  state_->free_left_devices();
  State::Device& last = state_->device(state_->last_device);
  state_->join(last);
  return last.seat;
}

bool Devices::press_join() {
  if (!state_->map.join_button()) fail("This game has no join button. Name one in Actions::join_button.");
  state_->free_left_devices();
  return state_->join_or_leave(state_->device(state_->last_device));
}

Bindings& Devices::bindings() {
  state_->read_preference();
  return state_->bindings;
}

const Bindings& Devices::bindings() const {
  state_->read_preference();
  return state_->bindings;
}

std::string Devices::export_bindings() const { return detail::write_bindings(bindings()); }
std::vector<std::string> Devices::import_bindings(std::string_view json) { return state_->import_bindings(json); }

void Devices::set_group(std::string_view group, bool on) {
  if (std::exchange(state_->groups[state_->map.group_index(group)].on, on) != on) state_->rewire();
}

bool Devices::group_on(std::string_view group) const { return state_->groups[state_->map.group_index(group)].on; }

DeviceKind Devices::last_used(int seat) const {
  state_->map.require_seat(seat);
  return state_->seats[seat].last_used;
}

DeviceKind Devices::last_used_by_anyone() const { return state_->last_used; }

bool Devices::has_device(int seat) const {
  state_->map.require_seat(seat);
  return std::ranges::any_of(state_->devices, [&](const State::Device& each) { return each.seat == seat; });
}

int Devices::pads_connected() const { return static_cast<int>(state_->devices.size()) - 2; }
PointerLock& Devices::lock() { return state_->lock; }
const PointerLock& Devices::lock() const { return state_->lock; }
const TouchLayout& Devices::touch() const { return state_->fingers.layout; }

void Devices::set_touch_label(Name button, std::string_view label) {
  const std::size_t index = state_->map.index_of(button);
  const Action& action = state_->map.actions()[index];
  if (action.binding.touch == OnTouch::none || action.binding.touch > OnTouch::corner_button) {
    fail("The action '{}' has no touch button. Give it `.touch = OnTouch::button`.", action.name);
  }
  state_->bindings.touch_labels_[index] = label.empty() ? action.label() : std::string(label);
  state_->refresh_touch_and_lock();
}

void Devices::rumble(const Rumble& rumble) {
  constexpr float longest_seconds = 10;
  const bool wanted = state_->preferences == nullptr || state_->preferences->rumble;
  if (last_used(rumble.seat) != DeviceKind::pad || !wanted || !(rumble.seconds > 0)) return;
  const int pad = state_->seats[rumble.seat].last_device;
  auto asked = std::ranges::find(state_->rumbles, pad, &PadRumble::pad);
  if (asked == state_->rumbles.end()) asked = state_->rumbles.insert(asked, {pad, 0, 0, 0});
  asked->low = std::min(std::max(asked->low, rumble.low), 1.f);
  asked->high = std::min(std::max(asked->high, rumble.high), 1.f);
  asked->seconds = std::min(std::max(asked->seconds, rumble.seconds), longest_seconds);
}

std::vector<PadRumble> Devices::take_rumbles() { return std::exchange(state_->rumbles, {}); }

void Devices::set_screen(const TouchScreen& screen) {
  if (!(screen.size.x >= 1 && screen.size.y >= 1 && screen.density > 0)) {
    fail("A screen must be at least 1 by 1 pixels, with a density above 0.");
  }
  if (std::exchange(state_->screen, screen) != screen) state_->rewire();
}

const TouchScreen& Devices::screen() const { return state_->screen; }
void Devices::set_screen_to_world(std::function<Vec2(Vec2)> convert) { state_->screen_to_world = std::move(convert); }

}  // namespace reprise
