// What each world makes of the records: a channel's value, and the edges that its next step has yet to see.

#include <algorithm>

#include <reprise/input/input.hpp>

namespace reprise {
namespace detail {

struct InputChannel {
  u64 key = 0;
  i32 value = 0;
  /// The values since the last step, added up.
  i32 total = 0;
  /// Since the last step.
  u8 rises = 0;
  u8 falls = 0;
  /// In this tick.
  bool rising = false;
  bool falling = false;
  /// Since the last step, and in this tick. A cancel is no fall.
  bool cancelled = false;
  bool cancelling = false;

  bool operator==(const InputChannel&) const = default;
};
static_assert(sizeof(InputChannel) == 24, "Replays hold hashes of these bytes. A new member must fit in the padding.");

struct InputState {
  std::vector<InputChannel> channels;

  void fit(const ActionMap& map) {
    if (channels.size() == map.channel_count()) return;
    channels.resize(map.channel_count());
    for (u32 at = 0; at < channels.size(); ++at) channels[at].key = map.channel_key(at);
  }
  void end_step() {
    for (InputChannel& channel : channels) channel = {.key = channel.key, .value = channel.value};
  }

  /// A sum over the channels in use, so that a replay still matches after actions or seats are added or reordered.
  void hash(Hasher& hasher) const {
    u64 sum = 0;
    for (const InputChannel& channel : channels) sum += channel == InputChannel{channel.key} ? 0 : hash_of(channel);
    hasher.add(sum);
  }
  void encode(ByteWriter& writer) const { encode_exactly(type_of<decltype(channels)>(), &channels, writer); }
  void decode(ByteReader& reader) { decode_exactly(type_of<decltype(channels)>(), &channels, reader); }
  void differences(const InputState& other, std::vector<Difference>& found) const {
    for (std::size_t at = 0; at < std::min(channels.size(), other.channels.size()); ++at) {
      if (channels[at] == other.channels[at]) continue;
      found.push_back({{}, {}, fmt::format("channels[{}]", at), to_json(channels[at]), to_json(other.channels[at])});
    }
  }
};

}  // namespace detail

namespace {

const ActionMap& map_of(const SystemContext& context) {
  if (!context.game().provides<ActionMap>()) fail("This game has no actions. List them: game.use(Actions{{{{...}}}}).");
  return context.service<const ActionMap>();
}

void take_record(const Record& record, detail::InputState& state, Service<const ActionMap> map) {
  state.fit(*map);
  const u32 per_seat = map->channel_count() / map->seats();
  for (u32 at = 0; at < map->channel_count(); ++at) {
    detail::InputChannel& channel = state.channels[at];
    i32 value = record.value(map->first_channel() + at);
    // A seat's first channel says that it is taken. One that is lost, as when a peer drops, has let go of nothing.
    const bool seat_lost = value == 0 && channel.value != 0 && state.channels[at - at % per_seat].falling;
    const bool cancels = (value == ActionMap::cancelled_button || seat_lost) && map->is_button(at);
    if (cancels) value = 0;
    channel.cancelling = cancels && channel.value != 0;
    channel.cancelled |= channel.cancelling;
    channel.rising = value != 0 && channel.value == 0;
    channel.falling = value == 0 && channel.value != 0 && !cancels;
    channel.rises += static_cast<u8>(channel.rising && channel.rises < 255);
    channel.falls += static_cast<u8>(channel.falling && channel.falls < 255);
    channel.value = value;
    channel.total = static_cast<i32>(std::clamp<i64>(i64{channel.total} + value, -(1 << 30), 1 << 30));
  }
}

}  // namespace

void Actions::world(World& world) {
  world.system("input", Stage::fixed, take_record).every_tick().first();
  world.scene([](detail::InputState& state, Service<const ActionMap> map) { state.fit(*map); });
}

Input::Input(const SystemContext& context)
    : map_(&map_of(context)), simulates_(context.simulates()), every_tick_(context.runs_every_tick()) {
  const auto& channels = context.world().resource<const detail::InputState>().channels;
  if (channels.size() != map_->channel_count())
    fail("There is no input yet. Call use(Actions{{...}}) before adding this scene, or settle() in this poster.");
  channels_ = channels.data();
}

void Input::require_fixed() const {
  if (simulates_) return;
  fail("Only fixed systems see presses and releases. Emit an event from one, and read that here.");
}

int Input::rises(u32 channel) const {
  require_fixed();
  return every_tick_ ? static_cast<int>(channels_[channel].rising) : channels_[channel].rises;
}

int Input::falls(u32 channel) const {
  require_fixed();
  return every_tick_ ? static_cast<int>(channels_[channel].falling) : channels_[channel].falls;
}

bool Input::held(Name button, int seat) const {
  const u32 channel = map_->channel(button, ActionKind::button, seat);
  return channels_[channel].value != 0 || (simulates_ && rises(channel) > 0);
}

int Input::presses(Name button, int seat) const { return rises(map_->channel(button, ActionKind::button, seat)); }
int Input::releases(Name button, int seat) const { return falls(map_->channel(button, ActionKind::button, seat)); }

bool Input::cancelled(Name button, int seat) const {
  const detail::InputChannel& channel = channels_[map_->channel(button, ActionKind::button, seat)];
  require_fixed();
  return every_tick_ ? channel.cancelling : channel.cancelled;
}

Vec2 Input::axis(Name axis2d, int seat) const {
  const detail::InputChannel* x = channels_ + map_->channel(axis2d, ActionKind::axis2d, seat);
  return clamp_length(Vec2(x[0].value, x[1].value) / float{ActionMap::axis_scale}, 1);
}

float Input::value(Name axis, int seat) const {
  const i32 recorded = channels_[map_->channel(axis, ActionKind::axis, seat)].value;
  return clamp(static_cast<float>(recorded) / ActionMap::axis_scale, -1, 1);
}

Pointer Input::pointer(Name pointer, int seat) const {
  const detail::InputChannel* own = channels_ + map_->channel(pointer, ActionKind::pointer, seat);
  const Vec2 motion = every_tick_ ? Vec2(own[3].value, own[4].value) : Vec2(own[3].total, own[4].total);
  return {Vec2(own[1].value, own[2].value) / float{ActionMap::pointer_scale}, motion / float{ActionMap::pointer_scale},
          own[5].value != 0 ? PointerType::touch : PointerType::mouse, own[6].value != 0};
}

bool Input::joined(int seat) const { return channels_[map_->seat_channel(seat)].value != 0; }
bool Input::just_joined(int seat) const { return rises(map_->seat_channel(seat)) > 0; }
bool Input::just_left(int seat) const { return falls(map_->seat_channel(seat)) > 0; }

}  // namespace reprise
