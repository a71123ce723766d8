#include <algorithm>

#include <reprise/input/devices.hpp>

#include "input/switches.hpp"

namespace reprise {
namespace {

std::vector<std::string_view> channel_suffixes(ActionKind kind) {
  if (kind == ActionKind::axis2d) return {".x", ".y"};
  if (kind == ActionKind::pointer) return {"", ".x", ".y", ".dx", ".dy", ".type", ".locked"};
  return {""};
}

constexpr std::array kind_names{"a button", "an axis", "a 2D axis", "a pointer"};
constexpr std::array kind_readers{"held() or pressed()", "value()", "axis()", "pointer()"};

}  // namespace

std::string Action::label() const { return binding.label.empty() ? detail::in_words(name) : binding.label; }

ActionMap::ActionMap(const Actions& actions, Game& game)
    : actions_(actions.map),
      uses_{Use::level},
      first_channel_(static_cast<u32>(game.channels().size())),
      seats_(actions.seats),
      y_down_(game.world().space() == Space::pixels2d) {
  if (seats_ < 1 || seats_ > Actions::seat_limit)
    fail("A game has 1 to {} seats, not {}.", Actions::seat_limit, seats_);
  for (const ActionGroup& group : actions.groups) {
    if (std::ranges::count(groups_, group.name, &ActionGroup::name) > 0) {
      fail("There is already a group of actions named '{}'. Give this one another name.", group.name);
    }
    groups_.push_back(group);
  }
  for (const Action& action : actions_) {
    if (std::ranges::count(actions_, action.name, &Action::name) > 1) {
      fail("Two actions are named '{}'. Make them one, and list all of its keys in it.", action.name);
    }
    keys_.push_back(key_of(action.name));
    offsets_.push_back(static_cast<u32>(uses_.size()));
    for (const std::string_view suffix : channel_suffixes(action.kind)) {
      const bool button = suffix.empty() && action.kind != ActionKind::axis;
      uses_.push_back(button ? Use::button : suffix.starts_with(".d") ? Use::motion : Use::level);
    }
  }
  channels_per_seat_ = static_cast<u32>(uses_.size());
  for (int seat = 0; seat < seats_; ++seat) {
    game.add_channel(fmt::format("seat{}", seat));
    for (const Action& action : actions_) {
      for (const auto suffix : channel_suffixes(action.kind)) {
        game.add_channel(fmt::format("seat{}.{}{}", seat, action.name, suffix));
      }
    }
  }
  for (const std::string& name : std::span(game.channels()).subspan(first_channel_)) {
    channel_keys_.push_back(key_of(name));
  }
  if (actions.join_button.empty()) return;
  (void)channel(actions.join_button, ActionKind::button, 0);
  join_button_ = index_of(actions.join_button);
}

void ActionMap::require_seat(int seat) const {
  if (seat >= 0 && seat < seats_) return;
  fail("There is no seat {}: they go from 0 to {}. Raise Actions::seats.", seat, seats_ - 1);
}

u32 ActionMap::seat_channel(int seat) const {
  require_seat(seat);
  return seat * channels_per_seat_;
}

std::size_t ActionMap::group_index(std::string_view group) const {
  const auto found = std::ranges::find(groups_, group, &ActionGroup::name);
  if (found != groups_.end()) return found - groups_.begin();
  fail("There is no group '{}'. Add it to Actions::groups. The groups: {}.", group,
       listed(groups_, &ActionGroup::name));
}

std::size_t ActionMap::index_of(Name action) const {
  const auto at = static_cast<std::size_t>(std::ranges::find(keys_, action.key) - keys_.begin());
  if (at == keys_.size()) {
    fail("There is no action '{}'. The actions: {}.", action.text, listed(actions_, &Action::name));
  }
  return at;
}

u32 ActionMap::channel(Name action, ActionKind kind, int seat) const {
  const std::size_t at = index_of(action);
  const ActionKind own = actions_[at].kind;
  if (own != kind && !(own == ActionKind::pointer && kind == ActionKind::button)) {
    fail("The action '{}' is {}, not {}. Read it with {}.", action.text, kind_names[static_cast<int>(own)],
         kind_names[static_cast<int>(kind)], kind_readers[static_cast<int>(own)]);
  }
  return seat_channel(seat) + offsets_[at];
}

void Actions::install(Game& game) const {
  const ActionMap& made = game.provide<const ActionMap>(*this, game);
  auto& controls = game.provide<Controls>(made);
  Preferences& preferences = preferences_of(game);
  Notices& notices = notices_of(game);
  auto& devices = game.provide<Devices>(made, controls);
  devices.follow(preferences, notices);
  game.on([&devices](const Rumble& rumble) { devices.rumble(rumble); });
  game.add_source([&controls, &devices](Record& record) {
    devices.update();
    controls.write(record);
  });
}

}  // namespace reprise
